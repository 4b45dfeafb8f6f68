import { type Bot, firstShareOf } from '../../bot';
import type { Level } from '../../levels';
import type { Checkers } from '../game';
import { positionAt } from '../line';
import { lineOn } from '../state';
import { MAN } from './scores';
import type { Engines } from './levels';

/** Of the time that a search may take: half a second, as other games are waiting for the same threads. */
const MOVE_SHARE = 0.25;
const DRAW_SHARE = 0.025;
const DRAW_DEPTH = 12;
const WINNING_LEAD = MAN / 2;

export function checkersBot(engines: Engines): Bot<Checkers> {
  return {
    move: ({ table, round, level }, context) => ({
      round,
      path: engines.chooseMove(lineOn(table), level as Level, firstShareOf(context, MOVE_SHARE)).path,
    }),
    isWinning({ table, seat }, context) {
      const line = lineOn(table);
      const { score } = engines.fresh(true).analyse(line, firstShareOf(context, DRAW_SHARE), { depth: DRAW_DEPTH });
      return (positionAt(line).turn === table.colours[seat] ? score : -score) >= WINNING_LEAD;
    },
  };
}
