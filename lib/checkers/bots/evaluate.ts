import {
  type Bitboard,
  bitboardOf,
  bitOf,
  CAN_STEP,
  columnOf,
  countOf,
  rotateBits,
  ROTATIONS,
  rowOf,
  SQUARE_OF_BIT,
  SQUARES,
} from '../squares';
import fitted from './weights.json';

// A tapered linear evaluation, with weights fitted by logistic regression.

/** What a man is worth, roughly. */
export const MAN = 100;

/** Where each term's weights begin. A side's men and kings are seen as if it were Black. */
const MAN_ON = 0;
const KING_ON = 32;
/** By which of the four squares its men still hold. It counts while the other side has men to crown. */
const BACK_ROW = 64;
const SAFE_MAN_STEPS = 80;
const SAFE_KING_STEPS = 81;
const TRAPPED_KINGS = 82;
const SUPPORTED = 83;
const CHAINED = 84;
/** By the rows that a man with nothing in its way has left to go. */
const RUNAWAY = 85;
const ONLY_KINGS = 89;
const CRAMPED = 90;
/** The lead in pieces, as a share of those left, so that the leader trades. */
const LEAD = 93;
const DISTANCE_WHEN_AHEAD = 94;
const TO_MOVE = 95;
export const TERMS = 96;

/** Each term's weight with no pieces left, and then with all of them. They were fitted by the `fit` benchmark. */
export const WEIGHTS = Float64Array.from(fitted);
export const ALL_PIECES = 24;

/** For every count of pieces, the weights between those two. */
export function taper(weights: Float64Array): Float64Array {
  return Float64Array.from({ length: (SQUARES.length + 1) * TERMS }, (_, index) => {
    const share = Math.min(1, Math.floor(index / TERMS) / ALL_PIECES);
    return weights[index % TERMS]! * (1 - share) + weights[TERMS + (index % TERMS)]! * share;
  });
}

const FAR_HALF = bitboardOf(SQUARES.slice(12, 28));
const ROWS_TO_GO = Int32Array.from(SQUARE_OF_BIT, (square) => 7 - rowOf(square));
const CONES = Int32Array.from(SQUARE_OF_BIT, (from) =>
  bitboardOf(SQUARES.filter((to) => Math.abs(columnOf(to) - columnOf(from)) <= rowOf(to) - rowOf(from))),
);
const DISTANCES = Int32Array.from({ length: 32 * 32 }, (_, pair) => {
  const [a, b] = [SQUARE_OF_BIT[pair >> 5]!, SQUARE_OF_BIT[pair & 31]!];
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
});
const [FIRST, SECOND, THIRD, FOURTH] = SQUARES.map(bitOf) as [number, number, number, number];

/** The board from the other side. */
function turnedRound(board: Bitboard): Bitboard {
  let bits = ((board >>> 1) & 0x55555555) | ((board & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  return (bits & 0x00ff00ff) | (rotateBits(bits, 16) & 0xff00ff00);
}

function stepped(pieces: Bitboard, direction: number): Bitboard {
  return rotateBits(pieces & CAN_STEP[direction]!, ROTATIONS[direction]!);
}

function distanceBetween(hunters: Bitboard, prey: Bitboard): number {
  let total = 0;
  for (let left = hunters; left !== 0; left &= left - 1) {
    const from = (31 - Math.clz32(left & -left)) << 5;
    let nearest = 7;
    for (let rest = prey; rest !== 0; rest &= rest - 1)
      nearest = Math.min(nearest, DISTANCES[from | (31 - Math.clz32(rest & -rest))]!);
    total += nearest;
  }
  return total / countOf(hunters);
}

/** One side's terms, as Black. `at` is where the weights for this many pieces begin. */
function worthOf(own: Bitboard, other: Bitboard, kings: Bitboard, weights: Float64Array, at: number): number {
  const men = own & ~kings;
  const ownKings = own & kings;
  const otherKings = other & kings;
  const empty = ~(own | other);
  let worth = 0;

  for (let left = own; left !== 0; left &= left - 1) {
    const piece = left & -left;
    const bit = 31 - Math.clz32(piece);
    worth += weights[at + (kings & piece ? KING_ON : MAN_ON) + bit]!;
    if (piece & men & FAR_HALF && (CONES[bit]! & other) === 0) worth += weights[at + RUNAWAY + ROWS_TO_GO[bit]! - 1]!;
  }
  if (other !== otherKings) {
    const held =
      ((men >>> FIRST) & 1) |
      (((men >>> SECOND) & 1) << 1) |
      (((men >>> THIRD) & 1) << 2) |
      (((men >>> FOURTH) & 1) << 3);
    worth += weights[at + BACK_ROW + held]!;
  }

  let manSteps = 0;
  let kingSteps = 0;
  let freeKings = 0;
  for (let direction = 0; direction < (ownKings === 0 ? 2 : 4); direction++) {
    const back = direction ^ 2;
    const across = direction ^ 1;
    const headOn = stepped(back >= 2 ? other : otherKings, back);
    const sideOn =
      (stepped(across >= 2 ? other : otherKings, across) & stepped(empty, across ^ 2)) |
      (stepped(across < 2 ? other : otherKings, across ^ 2) & stepped(empty, across));
    const safe = stepped(empty & ~(headOn | sideOn), back);
    if (direction < 2) manSteps += countOf(men & safe);
    if (ownKings !== 0) kingSteps += countOf(ownKings & safe);
    freeKings |= ownKings & safe;
  }
  worth += manSteps * weights[at + SAFE_MAN_STEPS]! + kingSteps * weights[at + SAFE_KING_STEPS]!;
  if (manSteps + kingSteps < 3) worth += weights[at + CRAMPED + manSteps + kingSteps]!;

  const right = stepped(men, 0) & men;
  const left = stepped(men, 1) & men;
  worth += (countOf(right) + countOf(left)) * weights[at + SUPPORTED]!;
  worth += countOf((stepped(right, 0) | stepped(left, 1)) & men) * weights[at + CHAINED]!;
  if (ownKings === 0) return worth;

  worth += countOf(ownKings ^ freeKings) * weights[at + TRAPPED_KINGS]!;
  if (otherKings === 0) worth += weights[at + ONLY_KINGS]!;
  if (countOf(own) > countOf(other)) worth += distanceBetween(ownKings, other) * weights[at + DISTANCE_WHEN_AHEAD]!;
  return worth;
}

/** For the side to move, in a position with no capture due. It is linear in the weights, which is what lets them be fitted. */
export function evaluate(
  own: Bitboard,
  other: Bitboard,
  kings: Bitboard,
  forward: number,
  tapered: Float64Array,
): number {
  const pieces = countOf(own | other);
  const at = pieces * TERMS;
  const black = forward === 0 ? own : other;
  const white = forward === 0 ? other : own;
  const forBlack =
    worthOf(black, white, kings, tapered, at) -
    worthOf(turnedRound(white), turnedRound(black), turnedRound(kings), tapered, at);
  const lead = (2 * countOf(own) - pieces) / pieces;
  return (forward === 0 ? forBlack : -forBlack) + lead * tapered[at + LEAD]! + tapered[at + TO_MOVE]!;
}
