import { z } from 'zod';
import { CUSTOM_RULES } from '../../protocol/limits';
import type { Replay } from '../../protocol/room';
import { opponentOf, type Seat, SEATS } from '../../seat';
import { type Chart, chartOf, markAt } from '../chart';
import { cellSchema, reportSchema, storedRulesetSchema } from '../events';
import type { Battleship } from '../game';
import { ALONG_AND_ACROSS, type Cell, sameCell, step } from '../grid';
import { costliest, MIN_COST, type RoundOdds, shotScoresOf } from './scores';

/** Two cells whose sampled odds are closer than this may lie the other way round, so both are right answers. */
export const TOLERANCE = 2 * MIN_COST;
const MIN_GAP = 2 * TOLERANCE;
const FROM_EACH_GAME = 2;

const exerciseSchema = z.object({
  game: z.string(),
  round: z.int(),
  seat: z.enum(SEATS),
  ruleset: storedRulesetSchema,
  /** The player's fire before that round. */
  strikes: reportSchema.shape.owner,
  /** By cell, in thousandths. */
  odds: z.array(z.number()).readonly(),
  played: cellSchema,
  best: cellSchema,
  /** Why that is the best: it goes on from a `line` of hits, lies `beside` one, or has the most `room` for ships. */
  reason: z.enum(['line', 'beside', 'room']),
});
export type Exercise = z.infer<typeof exerciseSchema>;

export const exercisesSchema = z.object({ exercises: z.array(exerciseSchema), pending: z.int() });
export type Exercises = z.infer<typeof exercisesSchema>;

function reasonFor(chart: Chart, best: Cell): Exercise['reason'] {
  const isHit = (way: Cell, distance: number): boolean => markAt(chart, step(best, way, distance)) === 'hit';
  const ways = ALONG_AND_ACROSS.filter((way) => isHit(way, 1));
  if (ways.some((way) => isHit(way, 2) || isHit(way, -1))) return 'line';
  return ways.length > 0 ? 'beside' : 'room';
}

/** Custom rules may be too tight for their odds to be sampled, and a salvo has no one best cell. */
export function hasExercises({ rules, ruleset }: Pick<Replay<Battleship>, 'rules' | 'ruleset'>): boolean {
  return rules !== CUSTOM_RULES && ruleset.fleet === 'fixed' && !ruleset.salvo;
}

/** The costliest of a seat's shots in a finished game. */
export function exercisesIn(replay: Replay<Battleship>, findings: readonly RoundOdds[], seat: Seat): Exercise[] {
  const { game, ruleset, history } = replay;
  const exercises = costliest(shotScoresOf(ruleset, history, findings, seat), Infinity)
    .filter(({ best, chosen }) => best.odds - chosen.odds >= MIN_GAP)
    .map(({ round, chosen, best }): Exercise => {
      const before = history.slice(0, round - 1);
      return {
        ...{ game, round, seat, ruleset },
        strikes: before.flatMap((report) => report[seat]),
        odds: findings[round - 1]?.[seat] ?? [],
        played: { x: chosen.x, y: chosen.y },
        best: { x: best.x, y: best.y },
        reason: reasonFor(chartOf(ruleset, before, opponentOf(seat)), best),
      };
    });
  // Someone who overlooks a cell often does so for several shots in a row.
  return exercises
    .filter(({ best }, index) => exercises.findIndex((other) => sameCell(other.best, best)) === index)
    .slice(0, FROM_EACH_GAME);
}
