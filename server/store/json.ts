import { FORMAT_VERSION } from '@/lib/room/events';

export function readJson(json: string, version: number): unknown {
  if (version !== FORMAT_VERSION) throw new Error(`Stored format ${version} is not known to this version`);
  return JSON.parse(json);
}
