import { useState } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import { enter, type InputError, NO_SQUARES, type PartialMove } from '@/lib/checkers/move-input';
import { type LegalMove, legalMoves, type Path } from '@/lib/checkers/moves';
import type { Square } from '@/lib/checkers/squares';
import { useKeyedState } from '../../_browser/keyed-state';

export interface MoveInput {
  /** Empty while it is not for this page to move. */
  readonly legal: readonly LegalMove[];
  readonly entered: Path;
  /** Why the last square that was picked came to nothing. */
  readonly objection: InputError | 'notNow' | undefined;
  /** The squares of the last move that was made here. */
  readonly made: string;
  readonly pick: (square: Square) => void;
  readonly cancel: () => void;
}

/** Turns squares into moves from the end of a line. `onMove` is left out while none may be made. */
export function useMoveInput(line: Line, onMove: ((move: LegalMove) => void) | undefined): MoveInput {
  const position = positionAt(line);
  const key = `${line.moves.length} ${fenOf(position)} ${Boolean(onMove)}`;
  const [kept, keep] = useKeyedState<Pick<PartialMove, 'squares'> & Partial<Pick<MoveInput, 'objection'>>>(key);
  const { squares } = kept ?? NO_SQUARES;
  const [made, setMade] = useState('');
  const cancel = (): void => keep(null);

  function pick(square: Square): void {
    if (!onMove) return keep({ ...NO_SQUARES, objection: 'notNow' });
    const outcome = enter(position, { squares }, square);
    if ('squares' in outcome) return keep(outcome);
    cancel();
    setMade(outcome.path.join());
    onMove(outcome);
  }

  return {
    legal: onMove ? legalMoves(position) : [],
    entered: squares,
    objection: kept?.objection,
    made,
    pick,
    cancel,
  };
}
