import type { SearchContext } from '../../bot';
import { type Line, QUIET_PLIES_TO_DRAW, quietPositions } from '../line';
import { forwardOf, generate, jumpersOf, kingsAfter, LIST_SIZE, MOVE_SIZE, ownAfter } from '../movegen';
import type { LegalMove } from '../moves';
import { otherColour } from '../position';
import { type Bitboard, holds } from '../squares';
import { evaluate, taper, WEIGHTS } from './evaluate';
import { AT_LEAST, AT_MOST, bestIn, boundsIn, depthIn, packEntry, scoreIn, TranspositionTable } from './transposition';

// Principal variation search with a transposition table, history ordering, late move reductions, ProbCut and quiescence.

/** Less the plies that it takes. */
export const WIN = 30_000;
const MAX_PLY = 120;
const SURE_WIN = WIN - MAX_PLY;

const NODES_BETWEEN_CHECKS = 1_024;
/** For each ply of depth, by how much a shallow search must beat the bound for the deep one to be skipped. */
const PROBCUT_MARGIN = 9;
const PATH_LENGTH = MAX_PLY + QUIET_PLIES_TO_DRAW + 2;

const TAPERED = taper(WEIGHTS);

/** Alpha-beta with a null window for all but the first move, late moves reduced, and captures played out at the horizon. */
export class AlphaBeta {
  /** Once the time has run out, the scores that come back mean nothing. */
  isStopped = false;
  private readonly table = new TranspositionTable();
  private readonly list = new Int32Array(LIST_SIZE * MAX_PLY);
  private readonly ranks = new Int32Array(LIST_SIZE * MAX_PLY);
  /** By side and move, how often a move has refuted another. */
  private readonly history = new Int32Array(2 * 1_024);
  /** The positions that led here, three numbers each, to find repetitions in. */
  private readonly path = new Int32Array(3 * PATH_LENGTH);
  private earlier = 0;
  private nodes = 0;
  private spent = (): number => 0;

  forget(): void {
    this.table.clear();
    this.history.fill(0);
  }

  begin(line: Line, spent: SearchContext['spent']): void {
    const quiet = quietPositions(line).slice(-QUIET_PLIES_TO_DRAW);
    quiet.forEach(({ turn, kings, ...sides }, index) =>
      this.path.set([sides[turn], sides[otherColour(turn)], kings], 3 * index),
    );
    this.earlier = quiet.length - 1;
    this.nodes = 0;
    this.spent = spent;
    this.isStopped = false;
  }

  /** What a move from the line's last position is worth to its maker. */
  scoreOf({ after, taken, path: [from = 0] }: LegalMove, depth: number, alpha: number, beta: number): number {
    const { turn, kings } = after;
    const isQuiet = taken === 0 && holds(this.path[3 * this.earlier + 2]!, from);
    const quiet = isQuiet ? this.earlier + 1 : 0;
    return -this.search(
      after[turn],
      after[otherColour(turn)],
      kings,
      forwardOf(turn),
      depth - 1,
      -beta,
      -alpha,
      1,
      quiet,
      0,
    );
  }

  /** Any repetition counts as a draw: what could be brought about once can be again. */
  private repeats(own: Bitboard, other: Bitboard, kings: Bitboard, ply: number, quiet: number): boolean {
    const { path } = this;
    const here = 3 * (this.earlier + ply);
    path[here] = own;
    path[here + 1] = other;
    path[here + 2] = kings;
    for (let at = here - 12; at >= here - 3 * quiet; at -= 6) {
      if (path[at] === own && path[at + 1] === other && path[at + 2] === kings) return true;
    }
    return false;
  }

  private nextMove(start: number, end: number): number {
    const { ranks } = this;
    let next = start;
    for (let at = start + MOVE_SIZE; at < end; at += MOVE_SIZE) if (ranks[at]! > ranks[next]!) next = at;
    ranks[next] = -(2 ** 31);
    return next;
  }

  private search(
    own: Bitboard,
    other: Bitboard,
    kings: Bitboard,
    forward: number,
    depth: number,
    floor: number,
    beta: number,
    ply: number,
    quiet: number,
    start: number,
  ): number {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.spent() >= 1) this.isStopped = true;
    if (this.isStopped) return 0;
    if (own === 0) return ply - WIN;
    if (this.repeats(own, other, kings, ply, quiet)) return 0;

    // Past the horizon it plays on while a capture is due, and once more to answer a threat.
    const mustCapture = jumpersOf(own, other, kings, forward) !== 0;
    const isSettled = !mustCapture && depth <= 0 && (depth < 0 || jumpersOf(other, own, kings, forward ^ 2) === 0);
    if (isSettled || ply >= MAX_PLY - 1) {
      return quiet >= QUIET_PLIES_TO_DRAW ? 0 : Math.round(evaluate(own, other, kings, forward, TAPERED));
    }

    const { list, ranks, history, table } = this;
    const isNullWindow = beta - floor === 1;
    const slot = depth > 0 ? table.slotOf(own, other, kings, forward) : -1;
    const known = slot < 0 ? 0 : table.read(slot, own, other, kings);
    if (isNullWindow && known !== 0 && depthIn(known) >= depth) {
      const stored = scoreIn(known);
      const score = Math.abs(stored) < SURE_WIN ? stored : stored - Math.sign(stored) * ply;
      if (boundsIn(known) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    if (isNullWindow && depth >= 3 && Math.abs(beta) < SURE_WIN - 1_000) {
      const threshold = beta + PROBCUT_MARGIN * depth;
      const score = this.search(
        own,
        other,
        kings,
        forward,
        (depth * 0.4) | 0,
        threshold - 1,
        threshold,
        ply,
        quiet,
        start,
      );
      if (score >= threshold) return score < SURE_WIN ? score - PROBCUT_MARGIN * depth : score;
    }

    const end = generate(own, other, kings, forward, list, start);
    if (end === start) return ply - WIN;
    if (quiet >= QUIET_PLIES_TO_DRAW) return 0;
    const side = forward << 9;
    for (let at = start; at < end; at += MOVE_SIZE) ranks[at] = history[side | (list[at]! & 1_023)]!;
    if (known !== 0) ranks[start + bestIn(known) * MOVE_SIZE] = 2 ** 30;

    const count = (end - start) / MOVE_SIZE;
    const deeper = count === 1 && depth > 0 ? depth : depth - 1;
    let alpha = floor;
    let best = -WIN;
    let bestAt = start;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const at = this.nextMove(start, end);
      const packedMove = list[at]!;
      const taken = list[at + 1]!;
      const moved = ownAfter(own, packedMove);
      const crowns = kingsAfter(kings, packedMove, taken);
      const left = other ^ taken;
      const still = taken === 0 && kings & (1 << packedMove) ? quiet + 1 : 0;

      let score = alpha + 1;
      const reduction =
        mustCapture || depth < 3 || tried < (isNullWindow ? 1 : 3) ? 0 : isNullWindow && tried >= 4 ? 2 : 1;
      if (reduction > 0 || (tried > 0 && !isNullWindow)) {
        score = -this.search(
          left,
          moved,
          crowns,
          forward ^ 2,
          deeper - reduction,
          -alpha - 1,
          -alpha,
          ply + 1,
          still,
          end,
        );
      }
      if (score > alpha)
        score = -this.search(left, moved, crowns, forward ^ 2, deeper, -beta, -alpha, ply + 1, still, end);
      if (this.isStopped) return 0;

      if (!mustCapture && depth > 0) {
        const key = side | (packedMove & 1_023);
        history[key]! += ((score >= beta ? 4_096 : -4_096) - history[key]!) >> 5;
      }
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestAt = at;
      }
    }

    if (slot >= 0) {
      const bounds = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
      const stored = Math.abs(best) < SURE_WIN ? best : best + Math.sign(best) * ply;
      const place = best > floor || known === 0 ? (bestAt - start) / MOVE_SIZE : bestIn(known);
      table.write(slot, own, other, kings, packEntry(stored, depth, bounds, place));
    }
    return best;
  }
}
