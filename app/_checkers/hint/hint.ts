import { wrap } from 'comlink';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { useKeyedState } from '../../_browser/keyed-state';
import { reportMissingCode } from '../../_ui/lazy';
import type { BestMove } from './hint.worker';

export interface Hint {
  readonly move: LegalMove | undefined;
  readonly isThinking: boolean;
  readonly ask: () => void;
}

/** The engine runs in the browser for this, so a hint costs the server nothing. */
export function useHint(line: Line): Hint {
  const [hint, setHint] = useKeyedState<{ move?: LegalMove }>(`${line.moves.length} ${fenOf(positionAt(line))}`);

  function ask(): void {
    if (hint) return;
    setHint({});
    const worker = new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => {
      setHint(null);
      void reportMissingCode();
    };
    void wrap<BestMove>(worker)(line).then((move) => {
      worker.terminate();
      setHint({ move });
    });
  }

  return { move: hint?.move, isThinking: hint !== null && !hint.move, ask };
}
