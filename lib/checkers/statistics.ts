import type { Seat } from '../seat';
import type { Tally } from '../tallies';
import { moveNumberAt } from './line';
import { notationOf } from './moves';
import { START } from './position';
import { type CheckersState, seatOf } from './state';

export const CHECKERS_STATISTICS = {
  /** Its items are first moves that people made, as in "11-15". */
  openings: 'checkers.openings',
  /** Its items are numbers of moves. */
  lengths: 'checkers.lengths',
} as const;

export const USUAL_START = 'usual';

/** Of English games from the usual position that ended on the board. */
export function checkersTallies({ ruleset, colours, line, end }: CheckersState, people: readonly Seat[]): Tally[] {
  const [first] = line.moves;
  if (ruleset.fen || ruleset.variant || ruleset.ballot || !first || !end || end.cause === 'agreement') return [];
  const tally = (statistic: string, item: string): Tally => ({ statistic, ruleset: USUAL_START, item, count: 1 });
  const length = tally(CHECKERS_STATISTICS.lengths, String(moveNumberAt(line, line.moves.length - 1)));
  return people.includes(seatOf(colours, 'black'))
    ? [length, tally(CHECKERS_STATISTICS.openings, notationOf(START, first))]
    : [length];
}
