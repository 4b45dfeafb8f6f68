import { wrap } from 'comlink';
import { useState } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import type { Advise } from './adviser.worker';

export interface Hint {
  readonly move: LegalMove | undefined;
  readonly isThinking: boolean;
  readonly ask: () => void;
}

/** The engine runs in the browser for this, so a hint costs the server nothing. */
export function useHint(line: Line): Hint {
  const occasion = `${line.moves.length} ${fenOf(positionAt(line))}`;
  const [hint, setHint] = useState<{ occasion: string; move?: LegalMove } | null>(null);
  if (hint && hint.occasion !== occasion) setHint(null);

  function ask(): void {
    if (hint) return;
    setHint({ occasion });
    const worker = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setHint(null);
    void wrap<Advise>(worker)(line).then((move) => {
      worker.terminate();
      setHint((asked) => (asked?.occasion === occasion ? { occasion, move } : asked));
    });
  }

  return { move: hint?.move, isThinking: hint !== null && !hint.move, ask };
}
