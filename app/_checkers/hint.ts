import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { useKeyedState } from '../_browser/keyed-state';
import { reportMissingCode } from '../_ui/lazy';
import { inEngine, useKeptEndgames } from './engine/engine';

export interface Hint {
  readonly move: LegalMove | undefined;
  readonly isThinking: boolean;
  readonly ask: () => void;
}

/** The engine runs in the browser for this, so a hint costs the server nothing. */
export function useHint(line: Line): Hint {
  const [hint, setHint] = useKeyedState<{ move?: LegalMove }>(`${line.moves.length} ${fenOf(positionAt(line))}`);
  useKeptEndgames(line.moves.length > 0);

  function ask(): void {
    if (hint) return;
    setHint({});
    inEngine((tasks) => tasks.hint(line)).then(
      (move) => setHint({ move }),
      () => {
        setHint(null);
        void reportMissingCode();
      },
    );
  }

  return { move: hint?.move, isThinking: hint !== null && !hint.move, ask };
}
