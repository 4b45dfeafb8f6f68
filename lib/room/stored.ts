import { type RoomEvent, roomEventSchema, type RoomSettings, settingsSchema } from './events';
import { gameOf } from './room';

/** JSON as a row of the database holds it, with the version of the format that it was written in. */
export interface StoredJson {
  readonly json: string;
  readonly version: number;
}

/** Turns what one version stored into what the next would have. A part that did not change is left out. */
interface Upgrade {
  readonly settings?: (stored: unknown) => unknown;
  /** For the events of one log entry. The settings have been upgraded already. */
  readonly events?: (stored: unknown, settings: RoomSettings) => unknown;
}

/**
 * The first takes version 1 to version 2, and so on. Add one whenever stored settings or events change shape, in the
 * room or in any game. Rows are upgraded as they are read, and never written again.
 */
const UPGRADES: readonly Upgrade[] = [];

export const FORMAT_VERSION = UPGRADES.length + 1;

function upgradesAfter(version: number, upgrades: readonly Upgrade[]): readonly Upgrade[] {
  if (version < 1 || version > upgrades.length + 1)
    throw new Error(`Stored format ${version} is not known to this version`);
  return upgrades.slice(version - 1);
}

export function readSettings({ json, version }: StoredJson, upgrades = UPGRADES): RoomSettings {
  const current = upgradesAfter(version, upgrades).reduce<unknown>(
    (stored, upgrade) => upgrade.settings?.(stored) ?? stored,
    JSON.parse(json),
  );
  const settings = settingsSchema.parse(current);
  return { ...settings, ruleset: gameOf(settings).stored.ruleset.parse(settings.ruleset) };
}

const eventsSchema = roomEventSchema.array();

export function readEvents({ json, version }: StoredJson, settings: RoomSettings, upgrades = UPGRADES): RoomEvent[] {
  const current = upgradesAfter(version, upgrades).reduce<unknown>(
    (stored, upgrade) => upgrade.events?.(stored, settings) ?? stored,
    JSON.parse(json),
  );
  return eventsSchema
    .parse(current)
    .map((event) =>
      event.type === 'played' ? { ...event, event: gameOf(settings).stored.event.parse(event.event) } : event,
    );
}
