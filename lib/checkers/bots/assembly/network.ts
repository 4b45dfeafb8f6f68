import { MAN } from '../scores';
import { kingsFly } from './rules';

// The evaluation: material, and a small neural network in 16-bit integers that sees the board from the side to move.
// Its layers are the pieces, WIDE units, NARROW units and the score. The last two have weights for each stage of the game.

/** Four kinds of piece on 32 squares, and the two sides of the opposition. */
const INPUTS = 130;
export const WIDE = 128;
export const NARROW = 32;
const STAGES = 4;

/** Where each layer's weights begin: the first among all, and the others within a stage's. */
export const FIRST_STAGE = INPUTS * WIDE;
export const BIASES = WIDE * NARROW;
export const OUTPUTS = BIASES + NARROW;
export const STAGE_WEIGHTS = OUTPUTS + NARROW;
export const WEIGHT_COUNT = FIRST_STAGE + STAGES * STAGE_WEIGHTS;

/** The bits after the point in a unit's value, in a weight between the two layers of units, and in a weight of the score. */
export const UNIT_BITS = 8;
export const MIDDLE_BITS = 10;
export const OUTPUT_BITS = 5;

const KING_BONUS = 30;
const FLYING_KING_BONUS = 170;
/** Of vectors that are summed at once: as many as stay in registers. */
const BLOCK_BYTES = 128;

export const weights = memory.data(2 * WEIGHT_COUNT, 16);
/** The inputs that are on. */
export const inputs = memory.data(4 * 33, 16);
const units = memory.data(2 * WIDE, 16);

export function stageOf(pieces: i32): i32 {
  const count = popcnt(pieces);
  return i32(count > 7) + i32(count > 11) + i32(count > 16);
}

export function materialOf(own: i32, other: i32, kings: i32): i32 {
  return (
    MAN * (popcnt(own) - popcnt(other)) +
    (kingsFly ? FLYING_KING_BONUS : KING_BONUS) * (popcnt(own & kings) - popcnt(other & kings))
  );
}

/** Writes `inputs`, and gives where they end. */
export function listInputs(own: i32, other: i32, kings: i32, forward: i32): usize {
  store<i32>(inputs, 128 + (popcnt((own | other) & (0x55555555 << (forward >> 1))) & 1));
  let end = inputs + 4;
  for (let left = own | other; left !== 0; left &= left - 1, end += 4) {
    const bit = ctz(left);
    const square = forward === 0 ? bit : (7 - bit) & 31;
    store<i32>(end, square | (((other >> bit) & 1) << 5) | (((kings >> bit) & 1) << 6));
  }
  return end;
}

/** Stores eight units, and gives a bit for each of the four pairs that is not all zero. */
function activate(at: usize, sums: v128): u64 {
  const values = i16x8.max_s(sums, i32x4.splat(0));
  v128.store(at, values);
  return i32x4.bitmask(i32x4.gt_s(values, i32x4.splat(0)));
}

/** Works out a block of the wide units. Gives a bit for each pair of them that is not all zero. */
function wideUnits(block: usize, end: usize): u64 {
  let sums0 = i32x4.splat(0);
  let sums1 = i32x4.splat(0);
  let sums2 = i32x4.splat(0);
  let sums3 = i32x4.splat(0);
  let sums4 = i32x4.splat(0);
  let sums5 = i32x4.splat(0);
  let sums6 = i32x4.splat(0);
  let sums7 = i32x4.splat(0);
  for (let at = inputs; at < end; at += 4) {
    const row = weights + block + 2 * WIDE * load<i32>(at);
    sums0 = i16x8.add(sums0, v128.load(row, 0));
    sums1 = i16x8.add(sums1, v128.load(row, 16));
    sums2 = i16x8.add(sums2, v128.load(row, 32));
    sums3 = i16x8.add(sums3, v128.load(row, 48));
    sums4 = i16x8.add(sums4, v128.load(row, 64));
    sums5 = i16x8.add(sums5, v128.load(row, 80));
    sums6 = i16x8.add(sums6, v128.load(row, 96));
    sums7 = i16x8.add(sums7, v128.load(row, 112));
  }
  const at = units + block;
  return (
    (activate(at + 0, sums0) << 0) |
    (activate(at + 16, sums1) << 4) |
    (activate(at + 32, sums2) << 8) |
    (activate(at + 48, sums3) << 12) |
    (activate(at + 64, sums4) << 16) |
    (activate(at + 80, sums5) << 20) |
    (activate(at + 96, sums6) << 24) |
    (activate(at + 112, sums7) << 28)
  );
}

/** What four narrow units add to the score. */
function contribution(sums: v128, stage: usize, offset: usize): v128 {
  const value = i32x4.add(i32x4.shr_s(sums, MIDDLE_BITS), v128.load16x4_s(stage + offset, 2 * BIASES));
  return i32x4.mul(i32x4.max_s(value, i32x4.splat(0)), v128.load16x4_s(stage + offset, 2 * OUTPUTS));
}

/** For the side to move, in a position with no capture due. */
export function evaluate(own: i32, other: i32, kings: i32, forward: i32): i32 {
  const end = listInputs(own, other, kings, forward);
  // Most units are zero. The weights of each two are interleaved, so that one instruction takes both.
  let pairs = wideUnits(0, end) | (wideUnits(BLOCK_BYTES, end) << 32);
  const stage = weights + 2 * (FIRST_STAGE + stageOf(own | other) * STAGE_WEIGHTS);
  let sums0 = i32x4.splat(0);
  let sums1 = i32x4.splat(0);
  let sums2 = i32x4.splat(0);
  let sums3 = i32x4.splat(0);
  let sums4 = i32x4.splat(0);
  let sums5 = i32x4.splat(0);
  let sums6 = i32x4.splat(0);
  let sums7 = i32x4.splat(0);
  for (; pairs !== 0; pairs &= pairs - 1) {
    const pair = v128.load32_splat(units + 4 * i32(ctz(pairs)));
    const row = stage + BLOCK_BYTES * i32(ctz(pairs));
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(row, 0)));
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
    sums4 = i32x4.add(sums4, i32x4.dot_i16x8_s(pair, v128.load(row, 64)));
    sums5 = i32x4.add(sums5, i32x4.dot_i16x8_s(pair, v128.load(row, 80)));
    sums6 = i32x4.add(sums6, i32x4.dot_i16x8_s(pair, v128.load(row, 96)));
    sums7 = i32x4.add(sums7, i32x4.dot_i16x8_s(pair, v128.load(row, 112)));
  }
  let total = contribution(sums0, stage, 0);
  total = i32x4.add(total, contribution(sums1, stage, 8));
  total = i32x4.add(total, contribution(sums2, stage, 16));
  total = i32x4.add(total, contribution(sums3, stage, 24));
  total = i32x4.add(total, contribution(sums4, stage, 32));
  total = i32x4.add(total, contribution(sums5, stage, 40));
  total = i32x4.add(total, contribution(sums6, stage, 48));
  total = i32x4.add(total, contribution(sums7, stage, 56));
  const score =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  return materialOf(own, other, kings) + (score >> (UNIT_BITS + OUTPUT_BITS));
}
