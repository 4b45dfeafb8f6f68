import { expose } from 'comlink';
import { timedContext } from '@/lib/bot';
import { chooseMove } from '@/lib/checkers/bots/bot';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';

const THINKING_MS = 700;

function bestMove(line: Line): LegalMove {
  return chooseMove(line, 'admiral', timedContext(THINKING_MS, Math.random, Date.now));
}

export type BestMove = typeof bestMove;
expose(bestMove);
