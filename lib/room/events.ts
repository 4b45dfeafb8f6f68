import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { SEATS } from '../seat';

/** Raise this, and read the older versions too, whenever stored events or settings change shape. */
export const FORMAT_VERSION = 1;

/** What never changes in a game. It holds the whole ruleset, so editing a preset changes no old game. */
export const settingsSchema = z.object({
  kind: z.enum(GAME_KINDS),
  /** A preset's id, or "custom". */
  rules: z.string(),
  ruleset: z.unknown(),
});
export type Settings = z.infer<typeof settingsSchema>;

const occupantSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('person'), name: z.string(), message: z.string(), tokenHash: z.string() }),
  z.object({ type: z.literal('computer'), level: z.string() }),
]);
export type Occupant = z.infer<typeof occupantSchema>;
export type Person = Extract<Occupant, { type: 'person' }>;

export const roomEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seated'), seat: z.enum(SEATS), occupant: occupantSchema }),
  z.object({ type: z.literal('published'), message: z.string() }),
  z.object({ type: z.literal('played'), event: z.unknown() }),
]);
export type RoomEvent = z.infer<typeof roomEventSchema>;
