import { FORMAT_VERSION } from '@/lib/room/events';
import type { EntryRow, StoredEntry, StoredJson } from './records';

export function readJson({ json, version }: StoredJson): unknown {
  if (version !== FORMAT_VERSION) throw new Error(`Stored format ${version} is not known to this version`);
  return JSON.parse(json);
}

export function readEntry({ commandId, events, ...entry }: StoredEntry): EntryRow {
  return { ...entry, commandId: commandId && String(readJson(commandId)), events: readJson(events) };
}
