import { firstShareOf, type SearchContext } from '../../bot';
import { shuffled } from '../../random';
import { nearestDraw, quietPositions, timesIn } from '../endings';
import { type Line, positionAt } from '../line';
import { distinctMoves, type LegalMove } from '../moves';
import { countOf } from '../squares';
import { VARIANTS } from '../variants';
import { type EndgameTables, type Outcome, TABLE_PIECES, TABLE_VARIANT } from './endgames';
import { perfectPlay } from './perfect-play';
import { SURE_WIN, TABLE_WIN, WIN } from './scores';
import { AlphaBeta, type EngineCode } from './search';

// The root of the search: iterative deepening, and the endgame tables where they hold the position.

const MAX_DEPTH = 60;
/** It searches this deep even if the time is up, which takes about a millisecond. */
const SURE_DEPTH = 6;
/** After this share of the time, another ply would seldom be finished. */
const LAST_START = 0.7;
const ASPIRATION = 10;
/** 8 MB. */
const TABLE_BITS = 19;
/** Where the tables know the outcome, the search only chooses among sound moves, and gets this share of the time twice at most. */
const ENDING_SHARE = 0.25;

export interface SearchLimits {
  /** At 0 it goes by how the board looks after each move, even with a capture due. */
  readonly depth?: number;
  /** Each move's score is raised by a random amount of up to this much. */
  readonly noise?: number;
}

export interface Analysis {
  readonly move: LegalMove;
  /** For the side to move. */
  readonly score: number;
  /** Null unless the tables or the search have proved it. */
  readonly known: Outcome | null;
}

/** To the end of the game or to the endgame tables, by a sure score. For any other it is more than any depth. */
function pliesToEnd(score: number): number {
  return (Math.abs(score) > TABLE_WIN ? WIN : TABLE_WIN) - Math.abs(score);
}

/** The search knows the count of quiet moves, but not those that some endings have. The shortest of them is ten plies. */
function isWithinCounts(line: Line, score: number): boolean {
  return !VARIANTS[line.start.variant].limitsEndings || pliesToEnd(score) <= Math.min(10, nearestDraw(line).plies);
}

/** What it learns of positions is kept from one question to the next, whatever game they are from. */
export class Engine {
  private readonly search: AlphaBeta;

  constructor(
    code: EngineCode,
    public endgames: EndgameTables | null,
    tableBits = TABLE_BITS,
  ) {
    this.search = new AlphaBeta(code, tableBits);
  }

  forget(): void {
    this.search.forget();
  }

  /** The line must have a move left. */
  analyse(line: Line, context: SearchContext, limits: SearchLimits = {}): Analysis {
    const found = this.judge(line, context, limits);
    // Nothing is known of a position that has come up twice, or of a count that is running, by which the loser might still draw.
    const quiet = quietPositions(line);
    const isInDoubt = quiet.some((position) => timesIn(quiet, position) > 1) || !isWithinCounts(line, found.score);
    return isInDoubt ? { ...found, known: null } : found;
  }

  private judge(line: Line, context: SearchContext, limits: SearchLimits): Analysis {
    const position = positionAt(line);
    const endgames = position.variant === TABLE_VARIANT ? this.endgames : null;
    if (!endgames || countOf(position.black | position.white) > TABLE_PIECES)
      return this.deepen(line, distinctMoves(position), context, limits, endgames);

    // The tables would score all sound moves alike. Without them the search finds the natural ones, and sets traps in a draw.
    const { outcome, sound, best } = perfectPlay(line, endgames);
    const searched = this.deepen(line, sound, firstShareOf(context, ENDING_SHARE), limits, null);
    if (outcome !== 0 && Math.abs(searched.score) > TABLE_WIN) return { ...searched, known: outcome };
    const { move } = best.includes(searched.move)
      ? searched
      : this.deepen(line, best, firstShareOf(context, 2 * ENDING_SHARE), limits, null);
    return { move, score: outcome * TABLE_WIN, known: outcome };
  }

  /** With an aspiration window, which it widens until the score is inside, or known to be at most `floor`. */
  private scoreNear(move: LegalMove, depth: number, floor: number, guess: number): number {
    let [low, high] = [Math.max(floor, guess - ASPIRATION), Math.max(floor, guess) + ASPIRATION];
    for (let width = 3 * ASPIRATION; ; width *= 3) {
      const score = this.search.scoreOf(move, depth, low, high);
      if (this.search.isStopped || score <= floor || (score > low && score < high)) return score;
      if (score <= low) low = Math.max(floor, score - width);
      else high = Math.min(WIN, score + width);
    }
  }

  private deepen(
    line: Line,
    moves: readonly LegalMove[],
    { random, spent }: SearchContext,
    { depth: deepest = MAX_DEPTH, noise = 0 }: SearchLimits,
    endgames: EndgameTables | null,
  ): Analysis {
    const { search } = this;
    const choices = shuffled(random, moves).map((move) => ({ move, bonus: Math.round(random() * noise) }));
    if (!choices[0]) throw new RangeError('There is no move to think about');
    let result: Analysis = { move: choices[0].move, score: 0, known: null };
    let depth = Math.min(1, deepest);
    search.begin(line, () => (depth <= SURE_DEPTH ? 0 : spent()), endgames);

    for (; depth <= deepest; depth++) {
      let best = -WIN;
      for (const [index, choice] of [...choices].entries()) {
        const { move, bonus } = choice;
        const threshold = best - bonus;
        if (index > 0 && search.scoreOf(move, depth, threshold, threshold + 1) <= threshold) continue;
        const score = this.scoreNear(move, depth, threshold, result.score);
        if (search.isStopped) break;
        if (score <= threshold) continue;
        best = score + bonus;
        result = { move, score, known: score >= SURE_WIN ? 1 : null };
        choices.unshift(...choices.splice(choices.indexOf(choice), 1));
      }
      if (search.isStopped) break;
      // Only now is it sure that no move escapes.
      if (result.score <= -SURE_WIN) result = { ...result, known: -1 };
      if ((depth >= SURE_DEPTH && spent() >= LAST_START) || pliesToEnd(result.score) < depth) break;
    }
    return result;
  }
}
