import { expose } from 'comlink';
import { chooseMove } from '@/lib/checkers/bots/choose';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';

const THINKING_MS = 700;

function advise(line: Line): LegalMove {
  const start = performance.now();
  return chooseMove(line, 'admiral', { random: Math.random, spent: () => (performance.now() - start) / THINKING_MS });
}

export type Advise = typeof advise;
expose(advise);
