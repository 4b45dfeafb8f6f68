import { jumpedSquares } from '@/lib/checkers/entry';
import { beginsWith, type LegalMove, type Path } from '@/lib/checkers/moves';
import type { Square } from '@/lib/checkers/squares';

/** What a square means for the move that is due. `taken` is where the last move took a piece. */
export type Highlight = 'mover' | 'taker' | 'victim' | 'landing' | 'taken';

export function highlightsOf(
  legal: readonly LegalMove[],
  entered: Path,
  last: LegalMove | undefined,
): Map<Square, Highlight> {
  const roles = new Map<Square, Highlight>();
  const mark = (squares: readonly (Square | undefined)[], role: Highlight): void =>
    squares.forEach((square) => square && roles.set(square, role));
  const open = legal.filter(({ path }) => beginsWith(path, entered));
  const hops = Math.max(1, entered.length);

  mark(jumpedSquares(last?.path ?? []), 'taken');
  mark(
    open.flatMap(({ path }) => jumpedSquares(path.slice(hops - 1, hops + 1))),
    'victim',
  );
  mark(hops > 1 ? entered.slice(-1) : legal.map(({ path }) => path[0]), legal[0]?.taken ? 'taker' : 'mover');
  if (entered.length > 0)
    mark(
      open.map(({ path }) => path[hops]),
      'landing',
    );
  return roles;
}
