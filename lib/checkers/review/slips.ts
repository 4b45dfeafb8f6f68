import { type Line, positionAt } from '../line';
import { checkMove, type LegalMove, type Path } from '../moves';
import { type Colour, samePosition } from '../position';

/** In men. A sure win counts as this much. */
export const MOST_LEAD = 10;

/** Of one position. */
export interface Assessment {
  /** Black's, in men. */
  readonly lead: number;
  /** Null where the game is over. */
  readonly best: Path | null;
}

export interface Slip {
  /** From 1. */
  readonly ply: number;
  readonly colour: Colour;
  readonly gravity: 'mistake' | 'blunder';
  readonly played: LegalMove;
  readonly better: LegalMove;
}

/** Losses of `prospectsOf`. From a level game, a blunder gives away about two thirds of a man, and a mistake a third. */
const GRAVITIES = [
  ['blunder', 0.4],
  ['mistake', 0.22],
] as const;

/** From -1 to 1. It levels off, as a third man more changes little. */
export function prospectsOf({ lead }: Assessment): number {
  return Math.tanh(0.65 * lead);
}

export function slipsIn(line: Line, review: readonly Assessment[]): Slip[] {
  return line.moves.flatMap((played, index): Slip[] => {
    const [before, after, position] = [review[index], review[index + 1], positionAt(line, index)];
    const better = before?.best && checkMove(position, before.best);
    if (!before || !after || !better?.ok || samePosition(better.value.after, played.after)) return [];
    const loss = (position.turn === 'black' ? 1 : -1) * (prospectsOf(before) - prospectsOf(after));
    const [gravity] = GRAVITIES.find(([, least]) => loss >= least) ?? [];
    return gravity ? [{ ply: index + 1, colour: position.turn, gravity, played, better: better.value }] : [];
  });
}
