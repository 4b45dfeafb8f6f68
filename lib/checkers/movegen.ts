import { type Colour, CROWNING_ROW, otherColour, type Position } from './position';
import {
  type Bitboard,
  CAN_JUMP,
  CAN_STEP,
  countOf,
  rotateBits,
  ROTATIONS,
  type Square,
  SQUARE_OF_BIT,
} from './squares';

// The bitboard move generator, for the game, perft and the endgame tables. It allocates nothing.
// A move is two numbers in a list: the packed move, and the pieces that it takes. The first holds the first square's bit in
// its lowest five bits, the last square's in the next five, and then two for the direction of each jump.

export const MOVE_SIZE = 2;
const FIRST_JUMP = 10;

/** The numbers that any one position's moves can take up. */
export const LIST_SIZE = 1_024;

/** The first of a side's two forward directions. */
export type Forward = 0 | 2;

export function forwardOf(colour: Colour): Forward {
  return colour === 'black' ? 0 : 2;
}

/** A position as the side to move sees it. */
export type Sides = readonly [own: Bitboard, other: Bitboard, kings: Bitboard, forward: number];

export function sidesOf(position: Position): Sides {
  const { turn, kings } = position;
  return [position[turn], position[otherColour(turn)], kings, forwardOf(turn)];
}

const CROWNING_ROWS = CROWNING_ROW.black | CROWNING_ROW.white;

export function jumpersOf(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number): Bitboard {
  const empty = ~(own | other);
  const downward = forward === 0 ? own : own & kings;
  const upward = forward === 0 ? own & kings : own;
  return (
    (downward & rotateBits(other, 31) & rotateBits(empty, 30) & CAN_JUMP[0]!) |
    (downward & rotateBits(other, 25) & rotateBits(empty, 18) & CAN_JUMP[1]!) |
    (upward & rotateBits(other, 1) & rotateBits(empty, 2) & CAN_JUMP[2]!) |
    (upward & rotateBits(other, 7) & rotateBits(empty, 14) & CAN_JUMP[3]!)
  );
}

/** A man keeps its two directions throughout, so its move ends on the far row. */
function addJumps(
  list: Int32Array,
  start: number,
  bit: number,
  packedMove: number,
  shift: number,
  taken: Bitboard,
  prey: Bitboard,
  empty: Bitboard,
  directions: number,
): number {
  let end = start;
  for (let direction = 0; direction < 4; direction++) {
    const over = 1 << (bit + ROTATIONS[direction]!);
    const landing = (bit + 2 * ROTATIONS[direction]!) & 31;
    if ((directions >> direction) & (CAN_JUMP[direction]! >> bit) & (empty >> landing) & 1 && prey & over) {
      const longer = packedMove | (direction << shift);
      end = addJumps(list, end, landing, longer, shift + 2, taken | over, prey ^ over, empty, directions);
    }
  }
  if (end > start) return end;
  list[end] = packedMove | (bit << 5);
  list[end + 1] = taken;
  return end + MOVE_SIZE;
}

/** Writes every legal move into `list` from `start` on, and gives where they end. */
export function generate(
  own: Bitboard,
  other: Bitboard,
  kings: Bitboard,
  forward: number,
  list: Int32Array,
  start: number,
): number {
  const empty = ~(own | other);
  let end = start;
  for (let jumpers = jumpersOf(own, other, kings, forward); jumpers !== 0; jumpers &= jumpers - 1) {
    const piece = jumpers & -jumpers;
    const bit = 31 - Math.clz32(piece);
    end = addJumps(list, end, bit, bit, FIRST_JUMP, 0, other, empty | piece, kings & piece ? 15 : 3 << forward);
  }
  if (end > start) return end;

  for (let direction = 0; direction < 4; direction++) {
    const rotation = ROTATIONS[direction]!;
    const pieces = (direction & 2) === forward ? own : own & kings;
    let movers = pieces & CAN_STEP[direction]! & rotateBits(empty, 32 - rotation);
    for (; movers !== 0; movers &= movers - 1) {
      const bit = 31 - Math.clz32(movers & -movers);
      list[end] = bit | (((bit + rotation) & 31) << 5);
      list[end + 1] = 0;
      end += MOVE_SIZE;
    }
  }
  return end;
}

/** The mover's pieces after a move. A king that goes right round ends where it began. */
export function ownAfter(own: Bitboard, packedMove: number): Bitboard {
  return (own & ~(1 << packedMove)) | (1 << (packedMove >> 5));
}

export function kingsAfter(kings: Bitboard, packedMove: number, taken: Bitboard): Bitboard {
  const from = 1 << packedMove;
  const to = 1 << (packedMove >> 5);
  return (kings & ~(from | taken)) | (kings & from ? to : to & CROWNING_ROWS);
}

/** The square that a move leaves, and each that it lands on. */
export function pathOf(packedMove: number, taken: Bitboard): Square[] {
  const bits = [packedMove & 31];
  for (let jump = 0; jump < countOf(taken); jump++) {
    bits.push((bits[jump]! + 2 * ROTATIONS[(packedMove >> (FIRST_JUMP + 2 * jump)) & 3]!) & 31);
  }
  if (taken === 0) bits.push((packedMove >> 5) & 31);
  return bits.map((bit) => SQUARE_OF_BIT[bit]!);
}

/** Far more than can be counted in a lifetime. */
export const MAX_PERFT_DEPTH = 40;

/** The number of move sequences of this length. Every capture path counts, and no draw ends one. */
export function perft(position: Position, depth: number): number {
  const list = new Int32Array(LIST_SIZE * depth);

  function count(
    own: Bitboard,
    other: Bitboard,
    kings: Bitboard,
    forward: number,
    left: number,
    start: number,
  ): number {
    const end = generate(own, other, kings, forward, list, start);
    if (left === 1) return (end - start) / MOVE_SIZE;
    let total = 0;
    for (let at = start; at < end; at += MOVE_SIZE) {
      const packedMove = list[at]!;
      const taken = list[at + 1]!;
      total += count(
        other ^ taken,
        ownAfter(own, packedMove),
        kingsAfter(kings, packedMove, taken),
        forward ^ 2,
        left - 1,
        end,
      );
    }
    return total;
  }

  return depth === 0 ? 1 : count(...sidesOf(position), depth, 0);
}
