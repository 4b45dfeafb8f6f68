import { z } from 'zod';
import { GAME_KINDS, POOLS } from '../games';
import { RESULTS, SEATS } from '../seat';
import { nameSchema } from './input';
import { endingSchema, occupantViewSchema } from './room';
import { statusQuerySchema } from './status';

// What anyone may ask about a player. What only the player may is in account.ts.

const ratingSchema = z.object({ rating: z.number(), deviation: z.number(), provisional: z.boolean(), games: z.int() });

export const namedSchema = z.object({ player: z.string(), name: z.string() });
export type Named = z.infer<typeof namedSchema>;

export const playerSchema = namedSchema.extend({
  bot: z.boolean(),
  /** For the pools that the player has played in. */
  ratings: z.record(z.string(), ratingSchema),
});
export type PlayerView = z.infer<typeof playerSchema>;

export const newPlayerSchema = z.object({
  name: nameSchema,
  bot: z.boolean().default(false),
  /** For this site's own pages: the token goes into a cookie, and not into the reply. */
  cookie: z.boolean().default(false),
});

const tallySchema = z.record(z.enum(RESULTS), z.int());
export type ResultCounts = z.infer<typeof tallySchema>;

/** `[time, value]`, oldest first. Times are milliseconds since 1970. */
const seriesSchema = z.array(z.tuple([z.int(), z.number()]));
export type Series = z.infer<typeof seriesSchema>;

export const profileSchema = playerSchema.extend({
  since: z.int(),
  hidesGames: z.boolean(),
  /** By pool, the rating after each of the latest games. */
  graphs: z.record(z.string(), seriesSchema),
  /** `level` is the computer's, or null for people. */
  record: z.array(z.object({ kind: z.enum(GAME_KINDS), level: z.string().nullable(), results: tallySchema })),
  /** How the player who asks has done against this one, and whether they have blocked this one. */
  viewer: z.object({ results: tallySchema, blocks: z.boolean() }).nullable(),
});
export type Profile = z.infer<typeof profileSchema>;

export const accuracySchema = z.object({
  /** From 0 to 1, by the day of each of the latest games. */
  games: seriesSchema,
  /** How many more are being worked out. */
  pending: z.int(),
});
export type AccuracyReply = z.infer<typeof accuracySchema>;

const page = z.coerce.number().int().min(1).max(10_000).default(1);
const flag = z.enum(['true', 'false']).default('false');

export const resultsQuerySchema = z.object({
  page,
  kind: z.enum(GAME_KINDS).optional(),
  result: z.enum(RESULTS).optional(),
  against: z.enum(['people', 'ranked', 'computer']).optional(),
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

export const finishedGameSchema = z.object({
  game: z.string(),
  kind: z.enum(GAME_KINDS),
  result: z.enum(RESULTS),
  ending: endingSchema,
  rules: z.string(),
  seat: z.enum(SEATS),
  endedAt: z.int(),
  /** Null for someone who played without a profile, once the game is gone. */
  opponent: occupantViewSchema.omit({ message: true }).nullable(),
  public: z.boolean(),
  /** What it did to the player's rating. */
  change: z.number().nullable(),
  /** Whether the game itself is still stored. */
  kept: z.boolean(),
});
export type FinishedGame = z.infer<typeof finishedGameSchema>;

export const ownGamesQuerySchema = z.object({
  /** The sum of the `seq`s in the last reply. The reply then waits until that has changed. */
  after: statusQuerySchema.shape.after,
  /** By itself, it waits for any change, unless a move is due already. */
  wait: statusQuerySchema.shape.wait.unwrap().optional(),
});

export const ownGameSchema = z.object({
  game: z.string(),
  kind: z.enum(GAME_KINDS),
  seat: z.enum(SEATS),
  yourMove: z.boolean(),
  seq: z.int(),
});
export type OwnGame = z.infer<typeof ownGameSchema>;

export const leaderboardQuerySchema = z.object({
  pool: z.enum(POOLS).default(POOLS[0] ?? ''),
  bots: flag,
  /** Lists those whose ratings are still provisional instead. */
  provisional: flag,
  page,
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

export const leaderSchema = namedSchema.extend({ rating: z.number() });
export type Leader = z.infer<typeof leaderSchema>;

const changeSchema = z.object({ before: z.number(), after: z.number(), provisional: z.boolean() });

export const gameRatingsSchema = z.object({
  /** `none` for a game that is not over, or that changes no rating. */
  state: z.enum(['none', 'pending', 'done']),
  changes: z.record(z.enum(SEATS), changeSchema.nullable()),
});
export type GameRatings = z.infer<typeof gameRatingsSchema>;
