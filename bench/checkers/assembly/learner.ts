import {
  BIASES,
  FIRST_STAGE,
  inputs,
  listInputs,
  materialOf,
  MIDDLE_BITS,
  NARROW,
  OUTPUT_BITS,
  OUTPUTS,
  STAGE_WEIGHTS,
  stageOf,
  UNIT_BITS,
  WEIGHT_COUNT,
  weights,
  WIDE,
} from '../../../lib/checkers/bots/assembly/network';
import { LOGIT, MAN } from '../../../lib/checkers/bots/scores';

// The evaluation's network in floating point, with backpropagation and AdamW.

export { setRules } from '../../../lib/checkers/bots/assembly/rules';
export { WEIGHT_COUNT, weights };

/** The odds of winning level off with a larger lead. The network need not undo the rest, so the engine still wants more. */
const MOST_MATERIAL = 2 * MAN;
const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.999;
const DECAY: f32 = 0.02;
const EPSILON: f32 = 1e-5;

const BYTES = 4 * WEIGHT_COUNT;
export const parameters = memory.data(BYTES, 16);
const gradients = memory.data(BYTES, 16);
const means = memory.data(BYTES, 16);
const squares = memory.data(BYTES, 16);

const wide = memory.data(4 * WIDE, 16);
const wideErrors = memory.data(4 * WIDE, 16);
/** The offsets of the wide units that are not zero. */
const active = memory.data(4 * WIDE + 4, 16);
const narrow = memory.data(4 * NARROW, 16);
const narrowErrors = memory.data(4 * NARROW, 16);

function addFour(to: usize, from: usize, factors: v128): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factors, v128.load(from))));
}

/** Adds a multiple of one vector to another. Their length is a multiple of 16. */
function addScaled(to: usize, from: usize, factor: f32, length: usize): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < 4 * length; at += 64) {
    inline.always(addFour(to + at, from + at, factors));
    inline.always(addFour(to + at + 16, from + at + 16, factors));
    inline.always(addFour(to + at + 32, from + at + 32, factors));
    inline.always(addFour(to + at + 48, from + at + 48, factors));
  }
}

function narrowDot(one: usize, other: usize): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < 4 * NARROW; at += 16)
    sums = f32x4.add(sums, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  return (
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    f32x4.extract_lane(sums, 2) +
    f32x4.extract_lane(sums, 3)
  );
}

/** Gives by how much the expected result is over `target`. With `learns`, it adds to the gradients of the cross-entropy. */
export function errorOn(own: i32, other: i32, kings: i32, forward: i32, target: f32, learns: bool): f32 {
  const end = listInputs(own, other, kings, forward);
  const stage: usize = 4 * (FIRST_STAGE + stageOf(own | other) * STAGE_WEIGHTS);
  memory.fill(wide, 0, 4 * WIDE);
  for (let at = inputs; at < end; at += 4)
    inline.always(addScaled(wide, parameters + 4 * WIDE * load<i32>(at), 1, WIDE));
  let activeEnd = active;
  for (let unit = 0; unit < 4 * WIDE; unit += 4) {
    store<i32>(activeEnd, unit);
    activeEnd += 4 * i32(load<f32>(wide + unit) > 0);
  }
  memory.copy(narrow, parameters + stage + 4 * BIASES, 4 * NARROW);
  for (let at = active; at < activeEnd; at += 4) {
    const unit = load<i32>(at);
    inline.always(addScaled(narrow, parameters + stage + NARROW * unit, load<f32>(wide + unit), NARROW));
  }
  for (let at: usize = 0; at < 4 * NARROW; at += 16) {
    const isOn = f32x4.gt(v128.load(narrow + at), f32x4.splat(0));
    v128.store(narrow + at, v128.and(isOn, v128.load(narrow + at)));
    v128.store(narrowErrors + at, v128.and(isOn, v128.load(parameters + stage + 4 * OUTPUTS + at)));
  }
  const material = f32(max(-MOST_MATERIAL, min(MOST_MATERIAL, materialOf(own, other, kings))));
  const logit = narrowDot(narrow, parameters + stage + 4 * OUTPUTS) + material / f32(LOGIT);
  const error: f32 = 1 / (1 + Mathf.exp(-logit)) - target;
  if (!learns) return error;

  addScaled(gradients + stage + 4 * OUTPUTS, narrow, error, NARROW);
  addScaled(gradients + stage + 4 * BIASES, narrowErrors, error, NARROW);
  memory.fill(wideErrors, 0, 4 * WIDE);
  for (let at = active; at < activeEnd; at += 4) {
    const unit = load<i32>(at);
    const row = stage + NARROW * unit;
    inline.always(addScaled(gradients + row, narrowErrors, error * load<f32>(wide + unit), NARROW));
    store<f32>(wideErrors + unit, inline.always(narrowDot(parameters + row, narrowErrors)));
  }
  for (let at = inputs; at < end; at += 4)
    inline.always(addScaled(gradients + 4 * WIDE * load<i32>(at), wideErrors, error, WIDE));
  return error;
}

/** Below this a running mean is taken for zero, as arithmetic on the tiniest numbers is many times slower. */
const NEGLIGIBLE: f32 = 1e-15;

function flushed(values: v128): v128 {
  return v128.and(values, f32x4.gt(f32x4.abs(values), f32x4.splat(NEGLIGIBLE)));
}

function blended(at: usize, momentum: f32, value: v128): v128 {
  const mean = f32x4.add(f32x4.mul(v128.load(at), f32x4.splat(momentum)), f32x4.mul(value, f32x4.splat(1 - momentum)));
  v128.store(at, flushed(mean));
  return mean;
}

/** One step of AdamW, by the gradients since the last. */
export function step(rate: f32): void {
  for (let at: usize = 0; at < usize(BYTES); at += 16) {
    const gradient = v128.load(gradients + at);
    const mean = inline.always(blended(means + at, MOMENTUM, gradient));
    const square = inline.always(blended(squares + at, SQUARES_MOMENTUM, f32x4.mul(gradient, gradient)));
    const change = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
    const kept = f32x4.mul(v128.load(parameters + at), f32x4.splat(1 - rate * DECAY));
    v128.store(parameters + at, flushed(f32x4.sub(kept, f32x4.mul(change, f32x4.splat(rate)))));
  }
  memory.fill(gradients, 0, BYTES);
}

/** Rounds the parameters into `weights`, as the engine reads them. */
export function quantise(): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const within = index < FIRST_STAGE ? -1 : (index - FIRST_STAGE) % STAGE_WEIGHTS;
    const isMiddle = within >= 0 && within < BIASES;
    const scale = within >= OUTPUTS ? LOGIT << OUTPUT_BITS : 1 << (isMiddle ? MIDDLE_BITS : UNIT_BITS);
    const unit = within / NARROW;
    const place = isMiddle ? index - within + (unit & ~1) * NARROW + 2 * (within % NARROW) + (unit & 1) : index;
    store<i16>(weights + 2 * place, i16(nearest(load<f32>(parameters + 4 * index) * f32(scale))));
  }
}
