import { LRUCache } from 'lru-cache';
import { quietPliesToDraw, quietPositions, timesIn } from '../endings';
import { type Line, positionAt } from '../line';
import { sidesOf } from '../movegen';
import { type LegalMove, legalMoves } from '../moves';
import { type Position } from '../position';
import type { EndgameTables, Outcome } from './endgames';
import { Slice, sliceKey } from './retrograde';

// Play in a position that the endgame tables hold. They say who wins, and the position's own slice says how soon.

/** A slice takes a byte for each position: half a megabyte with four kings, and 32 kB with three. */
const KEPT_POSITIONS = 2_000_000;
const LEAST_SIZE = 4_000;

const slices = new LRUCache<string, Slice, { position: Position; tables: EndgameTables }>({
  maxSize: KEPT_POSITIONS,
  sizeCalculation: ({ size }) => Math.max(size, LEAST_SIZE),
  memoMethod: (_key, _stale, { context: { position, tables } }) =>
    new Slice(position.black, position.white, position.kings, tables.outcomeOf),
});

interface JudgedMove {
  readonly move: LegalMove;
  /** For its maker, with the 40-move rule. */
  readonly outcome: number;
  /** Without that rule. */
  readonly unlimited: number;
  /** To the next conversion, this move included. */
  readonly plies: number;
}

function judge(move: LegalMove, quiet: readonly Position[], line: Line, tables: EndgameTables): JudgedMove {
  const position = move.after;
  const { black, white, kings } = position;
  const sides = sidesOf(position);
  const unlimited = 0 - tables.outcomeOf(...sides);
  const [key, before] = [sliceKey(black, white, kings), positionAt(line)];
  if (unlimited === 0 || key !== sliceKey(before.black, before.white, before.kings))
    return { move, outcome: unlimited, unlimited, plies: 1 };
  const plies = 1 + slices.memo(key, { context: { position, tables } }).pliesToConversion(...sides);
  const replies = unlimited > 0 ? legalMoves(position).map(({ after }) => after) : [];
  const repeats = [position, ...replies].some((next) => timesIn(quiet, next) > 1);
  const isDrawn = repeats || quiet.length - 1 + plies > quietPliesToDraw(position);
  return { move, outcome: isDrawn ? 0 : unlimited, unlimited, plies };
}

export interface PerfectPlay {
  readonly outcome: Outcome;
  /** The moves that keep that outcome. */
  readonly sound: readonly LegalMove[];
  /** Those of them that hasten a win most, or put a loss off longest. */
  readonly best: readonly LegalMove[];
}

export function perfectPlay(line: Line, tables: EndgameTables): PerfectPlay {
  const quiet = quietPositions(line);
  const judged = legalMoves(positionAt(line)).map((move) => judge(move, quiet, line, tables));
  const outcome = Math.max(...judged.map((one) => one.outcome)) as Outcome;
  const sound = judged.filter((one) => one.outcome === outcome);
  // A win that the count has spoilt is still worth playing for, as the other side may hasten it.
  const meritOf = ({ unlimited, plies }: JudgedMove): number => unlimited * (2 * quietPliesToDraw(line.start) - plies);
  const most = Math.max(...sound.map(meritOf));
  return {
    outcome,
    sound: sound.map(({ move }) => move),
    best: sound.filter((one) => meritOf(one) === most).map(({ move }) => move),
  };
}
