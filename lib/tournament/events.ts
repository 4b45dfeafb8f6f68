import { z } from 'zod';
import { SEATS } from '../seat';
import { FORMATS } from './limits';

// What a tournament stores. It names players only by their ids.

export const tournamentSettingsSchema = z.object({
  format: z.enum(FORMATS),
  /** An arena has the first, and a Swiss the second. */
  minutes: z.int().nullable(),
  rounds: z.int().nullable(),
  /** Null for one that its organiser starts. */
  startsAt: z.int().nullable(),
  public: z.boolean(),
  bots: z.boolean(),
});
export type TournamentSettings = z.infer<typeof tournamentSettingsSchema>;

/**
 * `played`: to its end. `stopped`: by its organiser. `no_pairing`: everyone who is left would have had to meet an
 * opponent or take a bye again. `too_few`: fewer than two were left. `expired`: it waited too long for its organiser.
 */
export const TOURNAMENT_ENDINGS = ['played', 'stopped', 'no_pairing', 'too_few', 'too_many_games', 'expired'] as const;
export type TournamentEnding = (typeof TOURNAMENT_ENDINGS)[number];

const player = z.string();

export const tournamentEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('organised'), player }),
  z.object({ type: z.literal('handoffBegun'), codeHash: z.string() }),
  /** A script has no page by which it could be seen to be present. */
  z.object({ type: z.literal('entered'), player, rating: z.number(), isScript: z.boolean() }),
  z.object({ type: z.literal('left'), player }),
  z.object({ type: z.literal('removed'), player }),
  z.object({ type: z.literal('held'), isHeld: z.boolean() }),
  z.object({ type: z.literal('chatSet'), isOn: z.boolean() }),
  z.object({ type: z.literal('entrySet'), isOn: z.boolean() }),
  z.object({ type: z.literal('started') }),
  z.object({ type: z.literal('roundBegun') }),
  /** The player is through this round without a game, or without another. */
  z.object({ type: z.literal('bye'), player }),
  z.object({ type: z.literal('paired'), game: z.string(), players: z.tuple([player, player]) }),
  z.object({
    type: z.literal('ended'),
    game: z.string(),
    at: z.int(),
    /** `void`: neither scores. */
    result: z.enum([...SEATS, 'draw', 'void']),
    absent: z.array(z.enum(SEATS)),
  }),
  z.object({ type: z.literal('finished'), ending: z.enum(TOURNAMENT_ENDINGS) }),
  z.object({ type: z.literal('repeated'), next: z.string() }),
  /** A player's id was replaced in the entries before this one. Whoever has read those must read them again. */
  z.object({ type: z.literal('erased') }),
]);
export type TournamentEvent = z.infer<typeof tournamentEventSchema>;
export type GameEnd = Extract<TournamentEvent, { type: 'ended' }>;

export interface TournamentEntry {
  readonly at: number;
  readonly events: readonly TournamentEvent[];
}
