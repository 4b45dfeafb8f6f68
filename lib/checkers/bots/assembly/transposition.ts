// A transposition table. Of the two entries in a bucket, one keeps the deepest search of late, and the other the latest.
// An entry holds its whole position, so two are never confused.

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 2 * ENTRY_BYTES;

export const AT_LEAST = 1;
export const AT_MOST = 2;
/** In place of a move's place in its list. */
export const NO_MOVE = 31;

let entries: usize = 0;
let bucketBits = 0;
let age = 0;

/** It has room for two to the power of `bits` positions. */
export function allocateTable(bits: i32): void {
  bucketBits = bits - 1;
  entries = usize(memory.grow(max(1, (ENTRY_BYTES << bits) >> 16))) << 16;
}

export function clearTable(): void {
  memory.fill(entries, 0, BUCKET_BYTES << bucketBits);
}

/** What was found until now is kept, but gives way to newer entries. */
export function ageTable(): void {
  age = (age + 1) & 7;
}

/** The side to move is in the lowest bit of a bucket's number. */
export function bucketOf(own: i32, other: i32, kings: i32, forward: i32): usize {
  const sides = ((u64(u32(own)) << 32) | u32(other)) * 0x9e3779b97f4a7c15;
  const mixed = (sides ^ (sides >> 32) ^ u32(kings)) * 0xc2b2ae3d27d4eb4f;
  return entries + BUCKET_BYTES * ((i32(mixed >> (64 - bucketBits)) & ~1) | (forward >> 1));
}

function holds(at: usize, own: i32, other: i32, kings: i32): bool {
  return ((load<i32>(at) ^ own) | (load<i32>(at, 4) ^ other) | (load<i32>(at, 8) ^ kings)) === 0;
}

/** 0 for a position that is not there. */
export function read(bucket: usize, own: i32, other: i32, kings: i32): i32 {
  if (holds(bucket, own, other, kings)) return load<i32>(bucket, 12);
  return holds(bucket + ENTRY_BYTES, own, other, kings) ? load<i32>(bucket, ENTRY_BYTES + 12) : 0;
}

export function write(bucket: usize, own: i32, other: i32, kings: i32, entry: i32): void {
  const first = load<i32>(bucket, 12);
  const isKept = ((first >> 13) & 7) === age && depthIn(first) > depthIn(entry) && !holds(bucket, own, other, kings);
  const at = isKept ? bucket + ENTRY_BYTES : bucket;
  store<i32>(at, own);
  store<i32>(at, other, 4);
  store<i32>(at, kings, 8);
  store<i32>(at, entry, 12);
}

/** `bounds`: whether the true score is at least this one, at most, or both. `best` is a move's place in its list. */
export function packEntry(score: i32, depth: i32, bounds: i32, best: i32): i32 {
  return (score << 16) | (age << 13) | (depth << 7) | (bounds << 5) | min(best, NO_MOVE);
}

export function scoreIn(entry: i32): i32 {
  return entry >> 16;
}

export function depthIn(entry: i32): i32 {
  return (entry >> 7) & 63;
}

export function boundsIn(entry: i32): i32 {
  return (entry >> 5) & 3;
}

export function bestIn(entry: i32): i32 {
  return entry === 0 ? NO_MOVE : entry & NO_MOVE;
}
