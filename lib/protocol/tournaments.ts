import { z } from 'zod';
import { LEVELS } from '../levels';
import { TOURNAMENT_ENDINGS } from '../tournament/events';
import { FORMATS, MAX_MINUTES, MAX_ROUNDS, MAX_TITLE_LENGTH } from '../tournament/limits';
import { ENTRANT_STATUSES, TOURNAMENT_STAGES } from '../tournament/tournament';
import { commandIdSchema, lineSchema, publicIdSchema } from './input';
import { createSchema, listingSchema } from './room';

function countSchema(most: number): z.ZodInt {
  const range = `must be a whole number from 1 to ${most}`;
  return z.int(range).min(1, range).max(most, range);
}

const { kind, rules, ruleset, timer, clock, days, ranked } = createSchema.shape;

export const newTournamentSchema = z
  .object({
    /** A request that is sent again with the same one gets the same tournament. */
    id: commandIdSchema.optional(),
    name: lineSchema(MAX_TITLE_LENGTH),
    format: z.enum(FORMATS, `must be one of ${FORMATS.join(', ')}`),
    ...{ kind, rules, ruleset, timer, clock, days, ranked },
    minutes: countSchema(MAX_MINUTES).nullish(),
    rounds: countSchema(MAX_ROUNDS).nullish(),
    /** In milliseconds since 1970. Without it, the organiser starts the tournament. */
    startsAt: z.int().nullish(),
    public: z.boolean().default(false),
    bots: z.boolean().default(false),
    /** Those of the computer that play too. */
    levels: z.array(z.enum(LEVELS)).max(LEVELS.length).default([]),
  })
  .refine(({ timer, clock, days }) => !days && Boolean(timer) !== Boolean(clock), 'give either a timer or a clock')
  .refine(({ format, minutes }) => format !== 'arena' || minutes, { path: ['minutes'], error: 'an arena needs it' })
  .refine(({ format, rounds }) => format !== 'swiss' || rounds, { path: ['rounds'], error: 'a swiss needs it' })
  .refine(({ bots, levels }) => bots || levels.length === 0, { path: ['levels'], error: 'needs "bots": true' });
export type NewTournament = z.input<typeof newTournamentSchema>;

export const foundedSchema = z.object({ tournament: z.string(), code: z.string() });
export type Founded = z.infer<typeof foundedSchema>;

export const removalSchema = z.object({ player: publicIdSchema });
export const switchSchema = z.object({ on: z.boolean() });

export const tournamentQuerySchema = z.object({
  /** A player's id leaves only their games in `games`, and `none` leaves it empty. */
  games: publicIdSchema.optional(),
});

export const tournamentListingSchema = listingSchema
  .pick({ kind: true, rules: true, ruleset: true, timer: true, clock: true, days: true, ranked: true })
  .extend({
    tournament: z.string(),
    /** Empty if the player who wrote it has been erased. */
    name: z.string(),
    format: z.enum(FORMATS),
    stage: z.enum(TOURNAMENT_STAGES),
    minutes: z.int().nullable(),
    /** A knockout's are known once it has started. */
    rounds: z.int().nullable(),
    startsAt: z.int().nullable(),
    public: z.boolean(),
    bots: z.boolean(),
    players: z.int(),
  });
export type TournamentListing = z.infer<typeof tournamentListingSchema>;

const standingSchema = z.object({
  rank: z.int(),
  player: z.string(),
  /** Empty for a player who has been erased. */
  name: z.string(),
  points: z.number(),
  bot: z.boolean(),
  /** Its level, for the computer. */
  computer: z.string().nullable(),
  status: z.enum(ENTRANT_STATUSES),
  /** An arena's performance, or a Swiss's Sonneborn-Berger. */
  tiebreak: z.number().nullable(),
  /** The points for the latest games and byes, oldest first. */
  sheet: z.array(z.number()).readonly(),
  /** In an arena, whether their next game counts double. */
  streak: z.boolean(),
  /** The game that they are in. */
  game: z.string().nullable(),
});
export type StandingView = z.infer<typeof standingSchema>;

const gameSchema = z.object({
  game: z.string(),
  round: z.int(),
  players: z.tuple([z.string(), z.string()]).readonly(),
  finished: z.boolean(),
  winner: z.string().nullable(),
  /** Tells a draw from a game that neither came to. */
  drawn: z.boolean(),
  /** Whether it finished before the tournament did. */
  counts: z.boolean(),
});
export type TournamentGameView = z.infer<typeof gameSchema>;

const matchSchema = z.object({
  players: z.tuple([z.string().nullable(), z.string().nullable()]).readonly(),
  winner: z.string().nullable(),
  games: z.array(z.string()),
});
export type MatchView = z.infer<typeof matchSchema>;

export const tournamentSchema = tournamentListingSchema.extend({
  /** Null once nobody new can join. */
  code: z.string().nullable(),
  organiser: z.string(),
  round: z.int(),
  held: z.boolean(),
  chat: z.boolean(),
  /** Whether only the organiser's choice keeps new players out. */
  locked: z.boolean(),
  /** The ids of those whom the organiser has removed. */
  removed: z.array(z.string()),
  /** These three are by the server's clock. The first is an arena's, and the second is for between two rounds. */
  endsAt: z.int().nullable(),
  nextRoundAt: z.int().nullable(),
  now: z.int(),
  ending: z.enum(TOURNAMENT_ENDINGS).nullable(),
  /** The one that was run again from it. */
  next: z.string().nullable(),
  seq: z.int(),
  standings: z.array(standingSchema),
  /** A knockout's matches, by round. */
  bracket: z.array(z.array(matchSchema)),
  games: z.array(gameSchema),
});
export type TournamentView = z.infer<typeof tournamentSchema>;

export const podiumSchema = tournamentListingSchema.extend({ rank: z.int(), endedAt: z.int() });
export type Podium = z.infer<typeof podiumSchema>;
