import type { SearchContext } from '../../bot';
import type { Outcome } from '../bots/endgames';
import type { Analysis, Engine } from '../bots/engine';
import { LOGIT, WIN } from '../bots/scores';
import { endOf } from '../endings';
import { type Line, positionAt } from '../line';
import { distinctMoves, type LegalMove } from '../moves';

// The engine's best moves in a position, each with the line that it expects.

const LINE_PLIES = 8;
const LEAST_DEPTH = 2;
/** In winning chances from -1 to 1, by how much a move must beat all others to be the one answer to an exercise. */
const CLEAR_GAP = 0.3;

export interface EngineLine {
  readonly moves: readonly LegalMove[];
  /** Both are for the side that makes its first move. */
  readonly score: number;
  readonly known: Outcome | null;
}

const after = (line: Line, moves: readonly LegalMove[]): Line => ({ ...line, moves: [...line.moves, ...moves] });

/** The best first. Null if the time ran out before that depth was reached, though asking again goes on from there. */
export function bestLines(
  engine: Engine,
  line: Line,
  count: number,
  depth: number,
  context: SearchContext,
): EngineLine[] | null {
  // The engine would otherwise give up a depth that it has too little time left for, and not say so.
  const allOrNothing = { ...context, spent: () => (context.spent() < 1 ? 0 : 1) };

  function replyTo(moves: readonly LegalMove[]): Partial<Analysis> & Omit<Analysis, 'move'> {
    const end = endOf(after(line, moves));
    if (end) return end.winner ? { score: -WIN, known: -1 } : { score: 0, known: 0 };
    return engine.analyse(after(line, moves), allOrNothing, { depth: Math.max(LEAST_DEPTH, depth - moves.length) });
  }

  const lines = distinctMoves(positionAt(line))
    .map((move) => ({ move, reply: replyTo([move]) }))
    .sort((a, b) => a.reply.score - b.reply.score)
    .slice(0, count)
    .map(({ move, reply }): EngineLine => {
      const moves = [move];
      for (let next = reply.move; next && moves.push(next) < LINE_PLIES;) next = replyTo(moves).move;
      return { moves, score: 0 - reply.score, known: reply.known === null ? null : ((0 - reply.known) as Outcome) };
    });
  return context.spent() < 1 ? lines : null;
}

/** From -1 to 1, on the scale that the engine was trained to. It levels off, as a third man more changes little. */
export function chancesAt(score: number): number {
  return Math.tanh(score / (2 * LOGIT));
}

export function hasOneBestMove([best, second]: readonly EngineLine[]): boolean {
  return best !== undefined && second !== undefined && chancesAt(best.score) - chancesAt(second.score) >= CLEAR_GAP;
}
