// The search's move generator, on the bitboards of ../../squares.ts. A test holds it to the game's own.
// A move is two numbers in a list: the bit of its first square with that of its last five bits higher, and the pieces that it takes.

/** It leaves room for the search to note a rank. */
export const MOVE_BYTES = 16;
export const MOST_MOVES = 512;
const CROWNING_ROWS = 0x30c30c00;

/** By direction: the rotation that is a step, and the squares from which a step or a jump stays on the board. */
const ROTATIONS = memory.data<i32>([1, 7, 31, 25]);
const CAN_STEP = memory.data<u32>([0xe7b6f3f7, 0xefaeebef, 0xcf6de7ef, 0xd775f7f7]);
const CAN_JUMP = memory.data<u32>([0xe39271f3, 0xcf8e49c7, 0x8e49c7cf, 0x9271f3e3]);

export function jumpersOf(own: i32, other: i32, kings: i32, forward: i32): i32 {
  const empty = ~(own | other);
  const downward = forward === 0 ? own : own & kings;
  const upward = forward === 0 ? own & kings : own;
  return (
    (downward & rotr(other, 1) & rotr(empty, 2) & load<i32>(CAN_JUMP)) |
    (downward & rotr(other, 7) & rotr(empty, 14) & load<i32>(CAN_JUMP, 4)) |
    (upward & rotl(other, 1) & rotl(empty, 2) & load<i32>(CAN_JUMP, 8)) |
    (upward & rotl(other, 7) & rotl(empty, 14) & load<i32>(CAN_JUMP, 12))
  );
}

function addMove(at: usize, from: i32, to: i32, taken: i32): usize {
  store<i32>(at, from | (to << 5));
  store<i32>(at, taken, 4);
  return at + MOVE_BYTES;
}

export function squaresAt(at: usize): i32 {
  return load<i32>(at);
}

export function takenAt(at: usize): i32 {
  return load<i32>(at, 4);
}

function addJumps(start: usize, from: i32, bit: i32, taken: i32, prey: i32, empty: i32, directions: i32): usize {
  let end = start;
  for (let left = directions; left !== 0; left &= left - 1) {
    const rotation = load<i32>(ROTATIONS + 4 * ctz(left));
    const landing = (bit + 2 * rotation) & 31;
    if ((load<i32>(CAN_JUMP + 4 * ctz(left)) >> bit) & (empty >> landing) & (prey >> (bit + rotation)) & 1) {
      const over = 1 << (bit + rotation);
      end = addJumps(end, from, landing, taken | over, prey ^ over, empty, directions);
    }
  }
  return end > start ? end : addMove(end, from, bit, taken);
}

/** Writes the captures of these `jumpers` from `start` on, or if there are none the steps. Gives where they end. */
export function generate(own: i32, other: i32, kings: i32, forward: i32, jumpers: i32, start: usize): usize {
  const empty = ~(own | other);
  let end = start;
  for (let left = jumpers; left !== 0; left &= left - 1) {
    const bit = ctz(left);
    end = addJumps(end, bit, bit, 0, other, empty | (1 << bit), (kings >> bit) & 1 ? 15 : 3 << forward);
  }
  if (jumpers !== 0) return end;

  for (let turn = 0; turn < (own & kings ? 4 : 2); turn++) {
    const direction = forward ^ turn;
    const rotation = load<i32>(ROTATIONS + 4 * direction);
    const movers = (turn < 2 ? own : own & kings) & load<i32>(CAN_STEP + 4 * direction) & rotr(empty, rotation);
    for (let left = movers; left !== 0; left &= left - 1) end = addMove(end, ctz(left), (ctz(left) + rotation) & 31, 0);
  }
  return end;
}

export function ownAfter(own: i32, squares: i32): i32 {
  return (own & ~(1 << squares)) | (1 << (squares >> 5));
}

export function kingsAfter(kings: i32, squares: i32, taken: i32): i32 {
  const from = 1 << squares;
  const to = 1 << (squares >> 5);
  return (kings & ~(from | taken)) | (kings & from ? to : to & CROWNING_ROWS);
}
