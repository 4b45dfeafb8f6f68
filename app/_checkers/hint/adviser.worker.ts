import { expose } from 'comlink';
import { chooseMove } from '@/lib/checkers/bots/choose';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { browserBudget } from '../../_browser/budget';

const THINKING_MS = 700;

function advise(line: Line): LegalMove {
  return chooseMove(line, 'admiral', browserBudget(THINKING_MS));
}

export type Advise = typeof advise;
expose(advise);
