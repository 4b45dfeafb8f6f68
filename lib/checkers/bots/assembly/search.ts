import { SURE_WIN, TABLE_WIN, WIN } from '../scores';
import { generate, jumpersOf, kingsAfter, MOST_MOVES, MOVE_BYTES, ownAfter, squaresAt, takenAt } from './moves';
import { evaluate } from './network';
import {
  ageTable,
  AT_LEAST,
  AT_MOST,
  bestIn,
  boundsIn,
  bucketOf,
  clearTable,
  depthIn,
  NO_MOVE,
  packEntry,
  read,
  scoreIn,
  write,
} from './transposition';

// Principal variation search with a transposition table, history ordering, late move reductions, ProbCut and quiescence.
// ../search.ts loads it.

export { evaluate, WEIGHT_COUNT, weights } from './network';
export { setRules } from './rules';
export { allocateTable } from './transposition';

declare function isTimeUp(): bool;
/** By the endgame tables. */
declare function outcomeOf(own: i32, other: i32, kings: i32, forward: i32): i32;

const MAX_PLY = 120;
const MOST_EARLIER = 128;
const NODES_BETWEEN_CHECKS = 1_024;
/** For each ply of depth, by how much a shallow search must beat the bound for the deep one to be skipped. */
const PROBCUT_MARGIN = 5;
const PROBCUT_DEPTH = 5;
/** The same for the evaluation alone, up to this depth. */
const FUTILITY_MARGIN = 10;
const FUTILITY_DEPTH = 3;
/** A threat at the horizon is played out only if the evaluation is this near the window. */
const THREAT_MARGIN = 30;

/** A little more than is needed, or every ply's list would compete for the same lines of the processor's cache. */
const LIST_BYTES = (MOST_MOVES + 12) * MOVE_BYTES;
const lists = memory.data(LIST_BYTES * MAX_PLY, 16);
/** By side and move, how often a move has refuted another. */
const HISTORY_BYTES = 4 * 2 * 1_024;
const history = memory.data(HISTORY_BYTES, 16);
/** The positions that led here, to find repetitions in. */
const POSITION_BYTES = 16;
const path = memory.data(POSITION_BYTES * (MOST_EARLIER + MAX_PLY), 16);

let earlier = 0;
let nodes = 0;
let hasStopped = false;
let tablePieces = 0;
let quietPliesToDraw = 0;

export function forget(): void {
  clearTable();
  memory.fill(history, 0, HISTORY_BYTES);
}

/** The tables are asked about positions of up to `pieces`. */
export function begin(pieces: i32, quietPlies: i32): void {
  ageTable();
  tablePieces = pieces;
  quietPliesToDraw = quietPlies;
  earlier = -1;
  nodes = 0;
  hasStopped = false;
}

/** Once the time has run out, the scores that come back mean nothing. */
export function isStopped(): bool {
  return hasStopped;
}

export function nodeCount(): i32 {
  return nodes;
}

function notePosition(own: i32, other: i32, kings: i32, ply: i32): usize {
  const here = path + POSITION_BYTES * (earlier + ply);
  store<i32>(here, own);
  store<i32>(here, other, 4);
  store<i32>(here, kings, 8);
  return here;
}

/** Takes the positions since the last capture or man's move, oldest first, and last of all the root. */
export function addPosition(own: i32, other: i32, kings: i32): void {
  earlier++;
  notePosition(own, other, kings, 0);
}

/** Any repetition counts as a draw: what could be brought about once can be again. */
function repeats(own: i32, other: i32, kings: i32, ply: i32, quiet: i32): bool {
  const here = notePosition(own, other, kings, ply);
  for (let back = 4; back <= quiet; back += 2) {
    const at = here - POSITION_BYTES * back;
    if (load<i32>(at) === own && load<i32>(at, 4) === other && load<i32>(at, 8) === kings) return true;
  }
  return false;
}

function historyOf(forward: i32, squares: i32): usize {
  return history + 4 * ((forward << 9) | (squares & 1_023));
}

/** Ranks each move by its history, with its place in the list in the lowest bits. */
function rankMoves(start: usize, end: usize, forward: i32, best: i32): void {
  let place = 0;
  for (let at = start; at < end; at += MOVE_BYTES, place++) {
    const merit = place === best && best !== NO_MOVE ? 1 << 20 : load<i32>(historyOf(forward, squaresAt(at)));
    store<i32>(at, merit * MOST_MOVES + place, 8);
  }
}

/** The place of the best move that has not been tried. */
function nextMove(start: usize, end: usize): i32 {
  let rank = i32.MIN_VALUE;
  for (let at = start; at < end; at += MOVE_BYTES) rank = max(rank, load<i32>(at, 8));
  const place = rank & (MOST_MOVES - 1);
  store<i32>(start + MOVE_BYTES * place, i32.MIN_VALUE, 8);
  return place;
}

/** To the end of the game or to the endgame tables, by a sure score. 0 for any other. */
function pliesToResult(score: i32): i32 {
  return abs(score) < SURE_WIN ? 0 : (abs(score) > TABLE_WIN ? WIN : TABLE_WIN) - abs(score);
}

/** A sure result is stored as seen from its own position, and not from the root. */
function shifted(score: i32, plies: i32): i32 {
  return score >= SURE_WIN ? score + plies : score <= -SURE_WIN ? score - plies : score;
}

function log2(value: i32): i32 {
  return 31 - clz(value);
}

/** It grows with the logarithms of the depth and of the moves tried. */
function reductionOf(depth: i32, tried: i32, isNullWindow: bool): i32 {
  if (depth < 3 || tried === 0) return 0;
  const plies = ((log2(depth * depth) + 1) * log2((tried + 1) * (tried + 1))) >> 3;
  return max(0, min(depth - 1, plies - i32(!isNullWindow)));
}

/** `quiet` counts the plies since a capture or a man's move. */
export function search(
  own: i32,
  other: i32,
  kings: i32,
  forward: i32,
  depth: i32,
  floor: i32,
  beta: i32,
  ply: i32,
  quiet: i32,
): i32 {
  if ((++nodes & (NODES_BETWEEN_CHECKS - 1)) === 0 && isTimeUp()) hasStopped = true;
  if (hasStopped) return 0;
  if (own === 0) return ply - WIN;
  if (repeats(own, other, kings, ply, quiet)) return 0;
  if (popcnt(own | other) <= tablePieces) return outcomeOf(own, other, kings, forward) * (TABLE_WIN - ply);

  // Past the horizon it plays on while a capture is due, and once more to answer a threat.
  const jumpers = jumpersOf(own, other, kings, forward);
  const isCalm = (jumpers | jumpersOf(other, own, kings, forward ^ 2)) === 0;
  if ((jumpers === 0 && depth <= 0) || ply >= MAX_PLY - 1) {
    const score = quiet >= quietPliesToDraw ? 0 : evaluate(own, other, kings, forward);
    if (isCalm || depth < 0 || ply >= MAX_PLY - 1 || score >= beta + THREAT_MARGIN || score <= floor - THREAT_MARGIN)
      return score;
  }

  const isNullWindow = beta - floor === 1;
  const bucket = depth > 0 ? bucketOf(own, other, kings, forward) : 0;
  const known = bucket === 0 ? 0 : read(bucket, own, other, kings);
  // An entry does not say how near the 40-move rule was, so its score is neither used nor kept where the rule is within reach.
  const pliesLeft = quietPliesToDraw - quiet;
  if (isNullWindow && depthIn(known) >= depth && max(depth, pliesToResult(scoreIn(known))) < pliesLeft) {
    const score = shifted(scoreIn(known), -ply);
    if (boundsIn(known) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }
  const mayPrune = isNullWindow && depth < pliesLeft && abs(beta) < SURE_WIN - 1_000;
  if (mayPrune && isCalm && depth <= FUTILITY_DEPTH) {
    const score = evaluate(own, other, kings, forward) - FUTILITY_MARGIN * (depth + 1);
    if (score >= beta) return score;
  }
  if (mayPrune && depth >= PROBCUT_DEPTH) {
    const threshold = beta + PROBCUT_MARGIN * depth;
    const score = search(own, other, kings, forward, (2 * depth) / 5, threshold - 1, threshold, ply, quiet);
    if (score >= threshold) return score < SURE_WIN ? score - PROBCUT_MARGIN * depth : score;
  }

  const start = lists + LIST_BYTES * ply;
  const end = generate(own, other, kings, forward, jumpers, start);
  if (end === start) return ply - WIN;
  if (pliesLeft <= 0) return 0;
  rankMoves(start, end, forward, bestIn(known));

  const count = i32(end - start) / MOVE_BYTES;
  const deeper = count === 1 && depth > 0 && !isNullWindow ? depth : depth - 1;
  let alpha = floor;
  let best = -WIN;
  let bestPlace = bestIn(known);
  for (let tried = 0; tried < count && best < beta; tried++) {
    const place = nextMove(start, end);
    const squares = squaresAt(start + MOVE_BYTES * place);
    const taken = takenAt(start + MOVE_BYTES * place);
    const moved = ownAfter(own, squares);
    const crowns = kingsAfter(kings, squares, taken);
    const left = other ^ taken;
    const still = taken === 0 && (kings >> squares) & 1 ? quiet + 1 : 0;

    let score = alpha + 1;
    const reduction = jumpers === 0 ? reductionOf(depth, tried, isNullWindow) : 0;
    if (reduction > 0 || (tried > 0 && !isNullWindow))
      score = -search(left, moved, crowns, forward ^ 2, deeper - reduction, -alpha - 1, -alpha, ply + 1, still);
    if (score > alpha) score = -search(left, moved, crowns, forward ^ 2, deeper, -beta, -alpha, ply + 1, still);
    if (hasStopped) return 0;

    if (jumpers === 0 && depth > 0) {
      const at = historyOf(forward, squares);
      store<i32>(at, load<i32>(at) + (((score >= beta ? 4_096 : -4_096) - load<i32>(at)) >> 6));
    }
    best = max(best, score);
    if (score > alpha) {
      alpha = score;
      bestPlace = place;
    }
  }

  if (bucket !== 0) {
    const bounds = depth < pliesLeft ? (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0) : 0;
    write(bucket, own, other, kings, packEntry(shifted(best, ply), depth, bounds, bestPlace));
  }
  return best;
}

/** The number of move sequences of this length. */
export function perft(own: i32, other: i32, kings: i32, forward: i32, depth: i32): i32 {
  if (depth === 0) return 1;
  const start = lists + LIST_BYTES * depth;
  const end = generate(own, other, kings, forward, jumpersOf(own, other, kings, forward), start);
  let total = 0;
  for (let at = start; at < end; at += MOVE_BYTES) {
    const crowns = kingsAfter(kings, squaresAt(at), takenAt(at));
    total += perft(other ^ takenAt(at), ownAfter(own, squaresAt(at)), crowns, forward ^ 2, depth - 1);
  }
  return total;
}
