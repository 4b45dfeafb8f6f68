import { crownsInCapture, kingsFly, menCaptureBackwards, mustTakeMost } from './rules';

// The search's move generator, on the bitboards of ../../squares.ts. A test holds it to the game's own.
// A move is two numbers in a list: the bit of its first square with that of its last five bits higher and then one that
// says that a capture crowns a man, and the pieces that it takes.

/** It leaves room for the search to note a rank. */
export const MOVE_BYTES = 16;
export const MOST_MOVES = 512;
const CROWNING_ROWS = 0x30c30c00;
const BLACKS_FAR_ROW = 0x10410400;
const CROWNS = 1 << 10;

/** By direction: the rotation that is a step, and the squares from which a step or a jump stays on the board. */
const ROTATIONS = memory.data<i32>([1, 7, 31, 25]);
const CAN_STEP = memory.data<u32>([0xe7b6f3f7, 0xefaeebef, 0xcf6de7ef, 0xd775f7f7]);
const CAN_JUMP = memory.data<u32>([0xe39271f3, 0xcf8e49c7, 0x8e49c7cf, 0x9271f3e3]);

/** All of these kings if any of them can capture from afar, or else none. */
function flyingJumpers(kings: i32, other: i32, empty: i32): i32 {
  for (let direction = 0; direction < 4; direction++) {
    const rotation = load<i32>(ROTATIONS + 4 * direction);
    const beforePrey = rotr(other, rotation) & rotr(empty, 2 * rotation) & load<i32>(CAN_JUMP + 4 * direction);
    for (let reached = kings; reached !== 0;) {
      reached = rotl(reached & load<i32>(CAN_STEP + 4 * direction), rotation) & empty;
      if (reached & beforePrey) return kings;
    }
  }
  return 0;
}

/** None unless a capture is due. */
export function jumpersOf(own: i32, other: i32, kings: i32, forward: i32): i32 {
  const empty = ~(own | other);
  const backward = menCaptureBackwards ? own : own & kings;
  const downward = forward === 0 ? own : backward;
  const upward = forward === 0 ? backward : own;
  return (
    (kingsFly && own & kings ? flyingJumpers(own & kings, other, empty) : 0) |
    (downward & rotr(other, 1) & rotr(empty, 2) & load<i32>(CAN_JUMP)) |
    (downward & rotr(other, 7) & rotr(empty, 14) & load<i32>(CAN_JUMP, 4)) |
    (upward & rotl(other, 1) & rotl(empty, 2) & load<i32>(CAN_JUMP, 8)) |
    (upward & rotl(other, 7) & rotl(empty, 14) & load<i32>(CAN_JUMP, 12))
  );
}

function addMove(at: usize, squares: i32, taken: i32): usize {
  store<i32>(at, squares);
  store<i32>(at, taken, 4);
  return at + MOVE_BYTES;
}

export function squaresAt(at: usize): i32 {
  return load<i32>(at);
}

export function takenAt(at: usize): i32 {
  return load<i32>(at, 4);
}

/** The bit of the next square along, if that is one of `among`, or else -1. */
function next(bit: i32, direction: i32, among: i32): i32 {
  const to = (bit + load<i32>(ROTATIONS + 4 * direction)) & 31;
  return (load<i32>(CAN_STEP + 4 * direction) >> bit) & (among >> to) & 1 ? to : -1;
}

// What holds while one piece's captures are listed.
let listStart: usize = 0;
let listEnd: usize = 0;
let origin = 0;
let prey = 0;
let vacant = 0;
let farRow = 0;
let menDirections = 0;

/** Where kings fly, many paths can take the same pieces to the same square, and only the first is listed. */
function addCapture(to: i32, taken: i32, isKing: bool): void {
  const squares = origin | (to << 5) | (isKing || (farRow >> to) & 1 ? CROWNS : 0);
  if (mustTakeMost && listEnd > listStart) {
    const more = popcnt(taken) - popcnt(takenAt(listStart));
    if (more < 0) return;
    if (more > 0) listEnd = listStart;
  }
  for (let at = listStart; kingsFly && at < listEnd; at += MOVE_BYTES)
    if (squaresAt(at) === squares && takenAt(at) === taken) return;
  if (listEnd < listStart + MOST_MOVES * MOVE_BYTES) listEnd = addMove(listEnd, squares, taken);
}

/** Follows a capture on from `bit`. Says whether it can go on from there. */
function addCaptures(bit: i32, taken: i32, isKing: bool): bool {
  const flies = isKing && kingsFly;
  let goesOn = false;
  for (let left = isKing ? 15 : menDirections; left !== 0; left &= left - 1) {
    const direction = ctz(left);
    let before = bit;
    while (flies && next(before, direction, vacant) >= 0) before = next(before, direction, vacant);
    const rotation = load<i32>(ROTATIONS + 4 * direction);
    const over = before + rotation;
    const first = (over + rotation) & 31;
    if (((load<i32>(CAN_JUMP + 4 * direction) >> before) & ((prey & ~taken) >> over) & (vacant >> first) & 1) === 0)
      continue;
    goesOn = true;
    const all = taken | (1 << over);
    const isKingThen = isKing || (crownsInCapture && ((farRow >> first) & 1) === 1);
    let mustGoOn = false;
    for (let to = first; to >= 0; to = flies ? next(to, direction, vacant) : -1)
      if (addCaptures(to, all, isKingThen)) mustGoOn = true;
    for (let to = first; to >= 0 && !mustGoOn; to = flies ? next(to, direction, vacant) : -1)
      addCapture(to, all, isKingThen);
  }
  return goesOn;
}

function addFlights(start: usize, kings: i32, direction: i32, empty: i32): usize {
  let end = start;
  for (let left = kings; left !== 0; left &= left - 1)
    for (let to = next(ctz(left), direction, empty); to >= 0; to = next(to, direction, empty))
      end = addMove(end, ctz(left) | (to << 5), 0);
  return end;
}

/** Writes the captures of these `jumpers` from `start` on, or if there are none the steps. Gives where they end. */
export function generate(own: i32, other: i32, kings: i32, forward: i32, jumpers: i32, start: usize): usize {
  const empty = ~(own | other);
  if (jumpers !== 0) {
    listStart = listEnd = start;
    prey = other;
    farRow = forward === 0 ? BLACKS_FAR_ROW : CROWNING_ROWS ^ BLACKS_FAR_ROW;
    menDirections = menCaptureBackwards ? 15 : 3 << forward;
    for (let left = jumpers; left !== 0; left &= left - 1) {
      origin = ctz(left);
      vacant = empty | (1 << origin);
      addCaptures(origin, 0, ((kings >> origin) & 1) === 1);
    }
    return listEnd;
  }

  let end = start;
  const flyers = kingsFly ? kings : 0;
  for (let turn = 0; turn < (own & kings ? 4 : 2); turn++) {
    const direction = forward ^ turn;
    const rotation = load<i32>(ROTATIONS + 4 * direction);
    const movers = (turn < 2 ? own : own & kings) & load<i32>(CAN_STEP + 4 * direction) & rotr(empty, rotation);
    for (let left = movers & ~flyers; left !== 0; left &= left - 1)
      end = addMove(end, ctz(left) | (((ctz(left) + rotation) & 31) << 5), 0);
    if (movers & flyers) end = addFlights(end, movers & flyers, direction, empty);
  }
  return end;
}

export function ownAfter(own: i32, squares: i32): i32 {
  return (own & ~(1 << squares)) | (1 << (squares >> 5));
}

export function kingsAfter(kings: i32, squares: i32, taken: i32): i32 {
  const from = 1 << squares;
  const to = 1 << (squares >> 5);
  return (kings & ~(from | taken)) | (kings & from || squares & CROWNS ? to : taken === 0 ? to & CROWNING_ROWS : 0);
}
