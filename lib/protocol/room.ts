import { z } from 'zod';
import { type GameTypes, type GameView, OFFERS_IN_PLAY } from '../game';
import { ENDINGS, GAME_KINDS, REFUSAL_STATUS } from '../games';
import type { RefusalCode } from '../refusal';
import { GUEST_RULES, offerSchema } from '../room/events';
import { CLOCK_LIMITS, DAYS, TIMERS } from '../room/limits';
import { STAGES } from '../room/stages';
import type { GivenTime } from '../room/time-control';
import { SEATS } from '../seat';
import { commandIdSchema, messageSchema, nameSchema, publicIdSchema, sessionSchema } from './input';

const seatSchema = z.enum(SEATS);
export const endingSchema = z.enum(ENDINGS);
export const timerSchema = z.literal(TIMERS, `must be one of ${TIMERS.join(', ')}: seconds a round, or 0 for no timer`);

function secondsSchema({ min, max }: { min: number; max: number }): z.ZodInt {
  const range = `must be a whole number of seconds from ${min} to ${max}`;
  return z.int(range).min(min, range).max(max, range);
}

const timeFields = {
  timer: timerSchema.nullish(),
  clock: z
    .object({ initial: secondsSchema(CLOCK_LIMITS.initial), increment: secondsSchema(CLOCK_LIMITS.increment) })
    .nullish(),
  days: z.literal(DAYS, `must be one of ${DAYS.join(', ')}: days a move`).nullish(),
};
const ONE_TIME_CONTROL = 'give only one of timer, clock and days';

function hasOneTimeControl({ timer, clock, days }: GivenTime): boolean {
  return [timer, clock, days].filter(Boolean).length <= 1;
}

export const errorSchema = z.object({
  error: z.string(),
  code: z.enum(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
  /** The values in the sentence, for a client that words it in another language. */
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type ErrorBody = z.infer<typeof errorSchema>;

/** A name is needed unless the request is a player's. */
export const connectSchema = z.object({
  name: nameSchema.optional(),
  username: nameSchema.optional(),
  message: messageSchema.nullish(),
  session: sessionSchema.optional(),
  /** A secret that a browser sends with all its games, so that quick match does not pair it with itself. */
  browser: sessionSchema.optional(),
});
export type ConnectRequest = z.infer<typeof connectSchema>;

export const credentialsSchema = z.object({ game: z.string(), session: z.string() });
export type Credentials = z.infer<typeof credentialsSchema>;

export const seatCredentialsSchema = credentialsSchema.extend({ seat: seatSchema });
export type SeatCredentials = z.infer<typeof seatCredentialsSchema>;

export const handoffCodeSchema = z.object({ code: z.string() });
export type HandoffCode = z.infer<typeof handoffCodeSchema>;
export const handoffSchema = handoffCodeSchema.extend({ session: sessionSchema.optional() });
export type HandoffRequest = z.infer<typeof handoffSchema>;

const offerKind = z.enum(['rematch', ...OFFERS_IN_PLAY]);
const command = z.object({ id: commandIdSchema.optional() });
export const commandSchema = command.default({});
export const offerRequestSchema = command.extend({ what: offerKind });
export const answerSchema = command.extend({ accept: z.boolean(), what: offerKind.optional() });
export const setPublicSchema = command.extend({ message: messageSchema.optional() }).default({});
export const guestRuleSchema = command.extend({ rule: z.enum(GUEST_RULES) });
export const inviteBotSchema = command.extend({ level: z.string().optional() }).default({});

/** A move of any game. Each game has its own schema for `move`. */
export const playSchema = command.extend({ round: z.int().optional(), move: z.unknown() });
export type PlayRequest<Move = unknown> = Omit<z.infer<typeof playSchema>, 'move'> & { readonly move: Move };

export const lobbyQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(10_000).default(1),
  kind: z.enum(GAME_KINDS).optional(),
});
export type LobbyQuery = z.infer<typeof lobbyQuerySchema>;

export const listingSchema = z.object({
  game: z.string(),
  kind: z.enum(GAME_KINDS),
  owner: z.string(),
  message: z.string(),
  rules: z.string(),
  ruleset: z.unknown(),
  timer: z.int(),
  clock: z.object({ initial: z.int(), increment: z.int() }).nullable(),
  days: z.int().nullable(),
  ranked: z.boolean(),
  ownerId: z.string().nullable(),
  ownerIsBot: z.boolean(),
});
export type Listing = z.infer<typeof listingSchema>;

export const liveListingSchema = listingSchema.extend({
  player: z.string(),
  playerId: z.string().nullable(),
  playerIsBot: z.boolean(),
  /** Its level, where the computer has the second seat. */
  computer: z.string().nullable(),
});
export type LiveListing = z.infer<typeof liveListingSchema>;

export const occupantViewSchema = z.object({
  /** Empty for a player who has been erased. */
  name: z.string(),
  message: z.string(),
  /** Its level, where the computer has the seat. */
  computer: z.string().nullable(),
  playerId: z.string().nullable(),
  /** Whether the player has said that it is a program. */
  bot: z.boolean(),
});
export type OccupantView = z.infer<typeof occupantViewSchema>;

export const overviewSchema = listingSchema.omit({ ownerId: true, ownerIsBot: true }).extend({
  public: z.boolean(),
  /** In a challenge, the player for whom the second seat is kept, and whether they have turned it down. */
  opponent: z.string().nullable(),
  declined: z.boolean(),
  /** In a hunt: the daily fleet's date or the shared one's id, until when it counts, and the shots that it took if they do. */
  hunt: z.object({ id: z.string(), isDaily: z.boolean(), opensAt: z.int(), score: z.int().nullable() }).nullable(),
  /** A private tournament's id is given only to the game's two seats. */
  tournament: z.object({ id: z.string().nullable(), round: z.int() }).nullable(),
  guestRule: z.enum(GUEST_RULES),
  /** Whether quick match opened it. */
  isSeek: z.boolean(),
  seats: z.record(seatSchema, occupantViewSchema.nullable()),
  stage: z.enum(STAGES),
  round: z.int(),
  awaiting: z.array(seatSchema),
  /** Whether its result belongs in a record of wins and losses. */
  rated: z.boolean(),
  /** Whether a person has made a move. Until then the game can be cancelled. */
  begun: z.boolean(),
  /** Whether a claim would win it. In checkers, both sides must have moved. */
  forfeitable: z.boolean(),
  /** When the wait for the awaited moves began, and when it runs out: by the server's clock, in milliseconds since 1970. */
  since: z.int(),
  deadline: z.int().nullable(),
  /** With a `clock`: each side's milliseconds. Those of a side that is awaited are as they were at `since`. */
  clocks: z.object({ isRunning: z.boolean(), remaining: z.record(seatSchema, z.int()) }).nullable(),
  /** How many times in a row each side has run out of time. */
  lapses: z.record(seatSchema, z.int()),
  winner: seatSchema.nullable(),
  ending: endingSchema.nullable(),
  offer: offerSchema.nullable(),
  /** The game that this is a rematch of, and this one's rematch. */
  previous: z.string().nullable(),
  next: z.string().nullable(),
  /** Wins, in this game and those before it. */
  score: z.record(seatSchema, z.int()),
});
export type Overview = z.infer<typeof overviewSchema>;

/** With the server's time, by which its deadline can be told on a device whose clock is wrong. */
export const seatOverviewSchema = overviewSchema.extend({ now: z.int() });
export type SeatOverview = z.infer<typeof seatOverviewSchema>;

export const replaySchema = overviewSchema.extend({
  table: z.unknown(),
  history: z.array(z.unknown()).readonly(),
  /** With a `clock`: the milliseconds that each side had left after each entry of `history`. */
  times: z.array(z.record(seatSchema, z.int())).readonly(),
});
/** A finished game, as anyone who has its address may see it. */
export type Replay<T extends GameTypes = GameTypes> = Omit<z.infer<typeof replaySchema>, keyof GameView<T>> &
  GameView<T>;

export const reviewSchema = z.object({
  done: z.int(),
  steps: z.int(),
  /** One for each step. Null until all are done. */
  findings: z.array(z.unknown()).nullable(),
});
export type Review<Finding = unknown> = Omit<z.infer<typeof reviewSchema>, 'findings'> & { findings: Finding[] | null };

export const createSchema = connectSchema
  .safeExtend({
    /** Without it, the game is the one that has the preset which `rules` names, or else the default game. */
    kind: z.enum(GAME_KINDS).optional(),
    /** These two are read by the game's own schema. */
    rules: z.unknown().optional(),
    ruleset: z.unknown().optional(),
    public: z.boolean().default(false),
    ...timeFields,
    /** A level: the computer takes the other seat in the same commit. */
    computer: z.string().optional(),
    ranked: z.boolean().default(false),
    /** A player's id: the game is a challenge to that player, and nobody else may take the seat. */
    opponent: publicIdSchema.optional(),
  })
  .refine(hasOneTimeControl, ONE_TIME_CONTROL);
export type CreateRequest = z.input<typeof createSchema>;

export const quickMatchSchema = connectSchema
  .safeExtend({
    /** A preset's id. Without it any preset of the default game will do, and a game that has to be opened gets the default. */
    rules: z.string().optional(),
    /** Only a game with the same `clock` or `days` will do, or with neither. `timer` is for a game that has to be opened. */
    ...timeFields,
    ranked: z.boolean().default(false),
    /** Promises to ask again every few seconds, and so waits for someone who is near in rating. */
    patient: z.boolean().default(false),
    /** The open game that an earlier answer gave. It is called off if a seat is found elsewhere. */
    instead: credentialsSchema.optional(),
  })
  .refine(hasOneTimeControl, ONE_TIME_CONTROL);
export type QuickMatchRequest = z.infer<typeof quickMatchSchema>;
