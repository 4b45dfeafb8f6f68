import { useEffect, useEffectEvent, useState } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import {
  enqueue,
  enter,
  type InputError,
  NO_SQUARES,
  type PartialMove,
  queuedLandings,
  queuedMove,
} from '@/lib/checkers/move-input';
import { type LegalMove, legalMoves, type Path } from '@/lib/checkers/moves';
import { otherColour, pieceOn } from '@/lib/checkers/position';
import { type Square, SQUARES } from '@/lib/checkers/squares';
import { useKeyedState } from '../../_browser/keyed-state';

/** A move that is put in during the other side's turn. */
interface QueuedMove {
  readonly squares: Path;
  /** The pieces that can be picked for it, and where it can go next. */
  readonly pieces: readonly Square[];
  readonly landings: readonly Square[];
}

export interface MoveInput {
  /** Empty while it is not for this page to move. */
  readonly legal: readonly LegalMove[];
  readonly entered: Path;
  /** Null while no move can be queued. */
  readonly queued?: QueuedMove | null;
  /** Why the last square that was picked came to nothing. */
  readonly objection: InputError | 'notNow' | 'dropped' | undefined;
  /** The squares of the last move that was made here. */
  readonly made: string;
  readonly pick: (square: Square) => void;
  readonly cancel: () => void;
}

/** Turns squares into moves from the end of a line. `onMove` is left out while none may be made. */
export function useMoveInput(line: Line, onMove: ((move: LegalMove) => void) | undefined, canQueue = false): MoveInput {
  const [position, plies] = [positionAt(line), line.moves.length];
  const key = `${plies} ${fenOf(position)} ${Boolean(onMove)}`;
  const [kept, keep] = useKeyedState<Pick<PartialMove, 'squares'> & Partial<Pick<MoveInput, 'objection'>>>(key);
  const { squares } = kept ?? NO_SQUARES;
  const [queue, setQueue] = useState<{ readonly squares: Path; readonly plies: number } | null>(null);
  const queued = queue?.plies === plies ? queue.squares : [];
  const [made, setMade] = useState('');

  function cancel(): void {
    keep(null);
    setQueue(null);
  }

  function make(move: LegalMove): void {
    cancel();
    setMade(move.path.join());
    onMove?.(move);
  }

  function pickNow(square: Square): void {
    const outcome = enter(position, { squares }, square);
    if ('squares' in outcome) keep(outcome);
    else make(outcome);
  }

  function pick(square: Square): void {
    if (onMove) return pickNow(square);
    const longer = canQueue ? enqueue(position, queued, square) : [];
    setQueue({ squares: longer, plies });
    keep(longer.length + queued.length > 0 ? null : { ...NO_SQUARES, objection: 'notNow' });
  }

  const takeUpQueue = useEffectEvent(() => {
    if (!queue || (queue.plies === plies && canQueue)) return;
    setQueue(null);
    const [from, to] = queue.squares;
    if (!from || !onMove || plies !== queue.plies + 1) return;
    const move = queuedMove(position, queue.squares);
    if (move) make(move);
    else if (to) keep({ ...NO_SQUARES, objection: 'dropped' });
    // A piece that was only picked up stays in hand.
    else if (pieceOn(position, from)?.colour === position.turn) pickNow(from);
  });
  useEffect(() => queueMicrotask(() => takeUpQueue()), [key, canQueue]);

  const waiting = otherColour(position.turn);
  return {
    legal: onMove ? legalMoves(position) : [],
    entered: squares,
    queued: canQueue
      ? {
          squares: queued,
          pieces: SQUARES.filter((square) => pieceOn(position, square)?.colour === waiting),
          landings: queuedLandings(position, queued),
        }
      : null,
    objection: kept?.objection,
    made,
    pick,
    cancel,
  };
}
