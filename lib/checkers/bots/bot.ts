import type { Bot } from '../../bots';
import { firstShareOf } from '../../budget';
import type { Checkers } from '../game';
import type { CheckersLevel } from '../levels';
import { lineOn } from '../state';
import { chooseMove } from './choose';

/** Of the time that a search may take: half a second, as other games are waiting for the same threads. */
const MOVE_SHARE = 0.25;

export const checkersBot: Bot<Checkers> = {
  move: ({ table, round, level }, context) => ({
    round,
    path: chooseMove(lineOn(table), level as CheckersLevel, firstShareOf(context, MOVE_SHARE)).path,
  }),
};
