import { MAN } from '../bots/scores';
import { type Line, positionAt } from '../line';
import { checkMove, type LegalMove, type Path } from '../moves';
import { type Colour, samePosition } from '../position';
import { chancesAt } from './lines';

/** In men. A sure win counts as this much. */
export const MAX_LEAD = 10;

/** Of one position. */
export interface Assessment {
  /** Black's, in men. */
  readonly lead: number;
  /** Null where the game is over. */
  readonly best: Path | null;
}

export interface Mistake {
  /** From 1. */
  readonly ply: number;
  readonly colour: Colour;
  readonly severity: 'mistake' | 'blunder';
  readonly played: LegalMove;
  readonly better: LegalMove;
}

/** Losses of `winningChances`. From a level game, a blunder gives away about two fifths of a man, and a mistake one fifth. */
const SEVERITIES = [
  ['blunder', 0.4],
  ['mistake', 0.22],
] as const;

/** Black's. */
export function winningChances({ lead }: Assessment): number {
  return chancesAt(lead * MAN);
}

/** The first plies may have been drawn `byLot`. */
export function mistakesIn(line: Line, review: readonly Assessment[], byLot = 0): Mistake[] {
  return line.moves.flatMap((played, index): Mistake[] => {
    const [before, after, position] = [review[index], review[index + 1], positionAt(line, index)];
    const better = before?.best && checkMove(position, before.best);
    if (index < byLot || !before || !after || !better?.ok || samePosition(better.value.after, played.after)) return [];
    const loss = (position.turn === 'black' ? 1 : -1) * (winningChances(before) - winningChances(after));
    const [severity] = SEVERITIES.find(([, least]) => loss >= least) ?? [];
    return severity ? [{ ply: index + 1, colour: position.turn, severity, played, better: better.value }] : [];
  });
}
