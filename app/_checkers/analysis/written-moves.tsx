import type { ReactNode } from 'react';
import { type Line, moveNumberAt, positionAt } from '@/lib/checkers/line';
import { type LegalMove, notationOf } from '@/lib/checkers/moves';
import { GLYPHS } from '@/lib/checkers/pdn/write';
import { opensMove, type Position } from '@/lib/checkers/position';

export const MOVE_BUTTON = 'min-h-6 min-w-6 rounded px-1 whitespace-nowrap hover:bg-sea';

const SIGNS = new Map([...Object.entries(GLYPHS).map(([sign, glyph]) => [glyph, sign] as const), ['$7', '*']]);

export function signOf(mark: string): string {
  return SIGNS.get(mark) ?? mark;
}

interface WrittenMove {
  readonly start: Position;
  readonly before: Position;
  readonly ply: number;
  readonly move: LegalMove;
  /** Whether a reply gets its number too. */
  readonly beginsLine: boolean;
}

/** As in "3. 11-15" or "3… 22-18". */
export function numbered({ start, before, ply, move, beginsLine }: WrittenMove): string {
  const dots = opensMove(before) ? '. ' : beginsLine && '… ';
  return `${dots ? moveNumberAt({ start }, ply) + dots : ''}${notationOf(before, move)}`;
}

interface Props {
  /** What leads up to the moves. */
  readonly line: Line;
  readonly moves: readonly LegalMove[];
  /** It is given the moves up to the one that was picked. */
  readonly onPick: (moves: readonly LegalMove[]) => void;
}

/** A line of the engine's. Only its first move is a stop for Tab. */
export function PickableMoves({ line, moves, onPick }: Props): ReactNode {
  return moves.map((move, step) => (
    <button
      key={step}
      tabIndex={step === 0 ? 0 : -1}
      className={`${MOVE_BUTTON} first-of-type:font-semibold`}
      onClick={() => onPick(moves.slice(0, step + 1))}
    >
      {numbered({
        start: line.start,
        before: moves[step - 1]?.after ?? positionAt(line),
        ply: line.moves.length + step,
        move,
        beginsLine: step === 0,
      })}
    </button>
  ));
}
