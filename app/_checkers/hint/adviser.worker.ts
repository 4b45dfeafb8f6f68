import { expose } from 'comlink';
import { chooseMove } from '@/lib/checkers/bots/choose';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { browserContext } from '../../_browser/budget';

const THINKING_MS = 700;

function bestMove(line: Line): LegalMove {
  return chooseMove(line, 'admiral', browserContext(THINKING_MS));
}

export type BestMove = typeof bestMove;
expose(bestMove);
