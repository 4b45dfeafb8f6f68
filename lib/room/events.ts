import { z } from 'zod';
import { OFFERS_IN_PLAY } from '../game';
import { GAME_KINDS } from '../games';
import { isSeat, SEATS, type Viewer } from '../seat';
import { ROOM_ENDINGS } from './stages';

// What a room stores. A change of shape here needs a step in stored.ts.

/** Anyone who holds a token of the game. Guests are numbered in the order in which they came. */
export const memberSchema = z.union([z.enum(SEATS), z.templateLiteral(['guest:', z.int()])]);
export type Member = z.infer<typeof memberSchema>;

/** The server itself, as a log names it. */
export const SYSTEM = 'house';

/** Who a command is from. */
export const actorSchema = z.union([memberSchema, z.literal(SYSTEM)]);
export type Actor = z.infer<typeof actorSchema>;

export function viewerOf(member: Member): Viewer {
  return isSeat(member) ? member : 'guest';
}

const seat = z.enum(SEATS);

/** The games that a rematch follows. */
const seriesSchema = z.object({ previous: z.string(), played: z.int(), wins: z.record(seat, z.int()) });

/** What never changes in a game. It holds the whole ruleset, so editing a preset changes no old game. */
export const settingsSchema = z.object({
  kind: z.enum(GAME_KINDS),
  /** A preset's id, or "custom". */
  rules: z.string(),
  ruleset: z.unknown(),
  /** Seconds a round, or 0. */
  timer: z.int(),
  /** In seconds. A game has at most one of `timer`, `clock` and `days`. */
  clock: z.object({ initial: z.int(), increment: z.int() }).optional(),
  days: z.int().optional(),
  series: seriesSchema.nullable(),
  ranked: z.boolean().optional(),
  /** In a challenge, the only player who may take the second seat. */
  opponent: z.string().optional(),
  /** For a rematch in a series that began with a challenge. */
  afterChallenge: z.literal(true).optional(),
  /** For a game in which the owner alone plays, against a set-up that is secret until `opensAt`. A daily one has no maker. */
  hunt: z.object({ id: z.string(), makerId: z.string().nullable(), opensAt: z.int() }).optional(),
  tournament: z.object({ id: z.string(), round: z.int(), isPublic: z.boolean() }).optional(),
  /** For a game that quick match opened. A `patient` host keeps asking for a better one, and a `still` one stays. */
  seek: z.enum(['patient', 'still']).optional(),
});
export type RoomSettings = z.infer<typeof settingsSchema>;
export type GameRules = Pick<RoomSettings, 'rules' | 'ruleset'>;
export type TimeControl = Pick<RoomSettings, 'timer' | 'clock' | 'days'>;
export type ClockSetting = NonNullable<RoomSettings['clock']>;

/** A token that was given to one of a player's devices is void once that device is signed out. */
const deviceId = z.string().optional();

const personSchema = z.object({
  type: z.literal('person'),
  /** Empty for someone who has been erased. */
  name: z.string(),
  message: z.string(),
  tokenHash: z.string(),
  /** Salted with the game's id, so that it links no two games. */
  browserHash: z.string().optional(),
  playerId: z.string().optional(),
  deviceId,
  bot: z.boolean().optional(),
});
export type Person = z.infer<typeof personSchema>;

const occupantSchema = z.discriminatedUnion('type', [
  personSchema,
  z.object({ type: z.literal('computer'), level: z.string() }),
]);
export type Occupant = z.infer<typeof occupantSchema>;

export const offerSchema = z.object({ by: seat, what: z.enum(['rematch', ...OFFERS_IN_PLAY]) });
export type Offer = z.infer<typeof offerSchema>;

/** Guests may watch and chat, or only watch, or neither. */
export const GUEST_RULES = ['open', 'quiet', 'out'] as const;
export type GuestRule = (typeof GUEST_RULES)[number];

export const roomEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seated'), seat, occupant: occupantSchema }),
  z.object({ type: z.literal('unseated') }),
  z.object({ type: z.literal('admitted'), guest: personSchema }),
  z.object({ type: z.literal('published'), message: z.string() }),
  /** The host has taken the game out of the lobby for good. */
  z.object({ type: z.literal('unlisted') }),
  z.object({ type: z.literal('guestRuleSet'), seat, rule: z.enum(GUEST_RULES) }),
  /** The seat's holder had used up their share of the statistics. */
  z.object({ type: z.literal('uncounted'), seat }),
  z.object({ type: z.literal('played'), event: z.unknown() }),
  z.object({ type: z.literal('said'), by: memberSchema, message: z.string() }),
  z.object({ type: z.literal('noted'), seat, isAway: z.boolean() }),
  z.object({ type: z.literal('fellBack'), seat }),
  z.object({ type: z.literal('lapsed'), seat }),
  /** Outages up to `through` have been given back, so the wait for the awaited moves now counts from `since`. */
  z.object({ type: z.literal('resumed'), since: z.int(), activeAt: z.int().optional(), through: z.int().optional() }),
  /** This much of the move in the same entry is put down to the network. */
  z.object({ type: z.literal('lagged'), milliseconds: z.int() }),
  z.object({ type: z.literal('reminded') }),
  z.object({ type: z.literal('closed'), winner: seat.nullable(), ending: z.enum(ROOM_ENDINGS) }),
  z.object({ type: z.literal('offered'), offer: offerSchema }),
  z.object({ type: z.literal('declined'), seat }),
  z.object({ type: z.literal('withdrawn'), seat }),
  z.object({ type: z.literal('agreed'), seat }),
  z.object({ type: z.literal('rematched'), next: z.string() }),
  z.object({ type: z.literal('handoffBegun'), seat, codeHash: z.string(), deviceId }),
  /** It spends the seat's codes for another device, unless it was got without one. */
  z.object({ type: z.literal('keyed'), seat, tokenHash: z.string(), deviceId, keepsCodes: z.boolean().optional() }),
  /** A seat, or a guest's place, that was taken without a player now belongs to one. */
  z.object({
    type: z.literal('attributed'),
    seat: memberSchema,
    playerId: z.string(),
    tokenHash: z.string(),
    deviceId,
  }),
  z.object({ type: z.literal('challengeDeclined') }),
  /** Someone's words were taken out of the entries before this one. Whoever has read those must read them again. */
  z.object({ type: z.literal('erased') }),
]);
export type RoomEvent = z.infer<typeof roomEventSchema>;

/** What one accepted command did. */
export interface LogEntry {
  readonly by: Actor;
  /** Milliseconds since 1970, as are all times in a room. */
  readonly at: number;
  readonly events: readonly RoomEvent[];
}
