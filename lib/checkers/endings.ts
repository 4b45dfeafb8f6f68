import { isCrowning, type Line, positionAt } from './line';
import { legalMoves } from './moves';
import { type Colour, COLOURS, otherColour, type Position, samePosition } from './position';
import { type Bitboard, bitboardOf, countOf, holds } from './squares';
import { VARIANTS } from './variants';

// How a game ends on the board.

const OCCURRENCES_TO_DRAW = 3;
const LONG_DIAGONAL = bitboardOf([4, 8, 11, 15, 18, 22, 25, 29]);

export type LineEnd =
  | { readonly by: 'blocked'; readonly winner: Colour }
  | { readonly by: 'repetition' | 'quiet' | 'ending'; readonly winner: null };

export function quietPliesToDraw({ variant }: Position): number {
  return 2 * VARIANTS[variant].quietMovesToDraw;
}

/** The positions since the last capture or man's move, oldest first. No earlier one can come again. */
export function quietPositions(line: Line): Position[] {
  const last = line.moves.findLastIndex(
    ({ path: [from = 0], taken }, ply) => taken !== 0 || !holds(positionAt(line, ply).kings, from),
  );
  return [positionAt(line, last + 1), ...line.moves.slice(last + 1).map(({ after }) => after)];
}

export function timesIn(positions: readonly Position[], position: Position): number {
  return positions.filter((one) => samePosition(one, position)).length;
}

/** An ending that is drawn once it has lasted so many moves by each side. Both sides have kings in all of them. */
interface LimitedEnding {
  readonly moves: number;
  readonly applies: (weaker: Bitboard, stronger: Bitboard, kings: Bitboard) => boolean;
  /** Whether a capture or a crowning starts the count again. */
  readonly restarts?: true;
}

const LIMITED_ENDINGS: readonly LimitedEnding[] = [
  { moves: 5, applies: (weaker, stronger) => countOf(weaker) === 1 && countOf(stronger) <= 2 },
  {
    moves: 5,
    applies: (weaker, stronger) =>
      countOf(stronger) === 3 && countOf(weaker) === 1 && ((weaker | stronger) & LONG_DIAGONAL) === weaker,
  },
  { moves: 15, applies: (weaker, stronger, kings) => countOf(weaker) === 1 && countOf(stronger & kings) >= 3 },
  { moves: 30, applies: (weaker, stronger) => [4, 5].includes(countOf(weaker | stronger)), restarts: true },
  { moves: 60, applies: (weaker, stronger) => [6, 7].includes(countOf(weaker | stronger)), restarts: true },
];

function isIn({ applies }: LimitedEnding, position: Position): boolean {
  const { black, white, kings } = position;
  if (COLOURS.some((colour) => (position[colour] & kings) === 0)) return false;
  return countOf(black) < countOf(white) ? applies(black, white, kings) : applies(white, black, kings);
}

function pliesLeftIn(ending: LimitedEnding, line: Line): number {
  if (!isIn(ending, positionAt(line))) return Infinity;
  const last = line.moves.findLastIndex((move, ply) => {
    const before = positionAt(line, ply);
    return !isIn(ending, before) || (ending.restarts && (move.taken !== 0 || isCrowning(before, move)));
  });
  return 2 * ending.moves - (line.moves.length - 1 - last);
}

/** The count of moves that would draw the game soonest, if nothing came to stop it. */
export function nearestDraw(line: Line): { readonly by: 'quiet' | 'ending'; readonly plies: number } {
  const quiet = quietPliesToDraw(line.start) - (quietPositions(line).length - 1);
  const endings = VARIANTS[line.start.variant].limitsEndings ? LIMITED_ENDINGS : [];
  const plies = Math.min(...endings.map((ending) => pliesLeftIn(ending, line)));
  return plies < quiet ? { by: 'ending', plies } : { by: 'quiet', plies: quiet };
}

export function endOf(line: Line): LineEnd | null {
  const position = positionAt(line);
  if (legalMoves(position).length === 0) return { by: 'blocked', winner: otherColour(position.turn) };
  if (timesIn(quietPositions(line), position) >= OCCURRENCES_TO_DRAW) return { by: 'repetition', winner: null };
  const { by, plies } = nearestDraw(line);
  return plies <= 0 ? { by, winner: null } : null;
}
