/** 1 to 32, as in PDN. Black starts on 1 to 12. */
export type Square = number;

/** One bit for each square, in the order of `bitOf`. */
export type Bitboard = number;

export const SQUARES: readonly Square[] = Array.from({ length: 32 }, (_, index) => index + 1);

/** From 0, with Black's side at the top. */
export function rowOf(square: Square): number {
  return (square - 1) >> 2;
}

export function columnOf(square: Square): number {
  return 2 * ((square - 1) & 3) + ((rowOf(square) + 1) & 1);
}

/** Undefined for a light square, and off the board. */
export function squareAt(row: number, column: number): Square | undefined {
  const isOnBoard = row >= 0 && row < 8 && column >= 0 && column < 8;
  return isOnBoard && (row + column) % 2 === 1 ? 4 * row + (column >> 1) + 1 : undefined;
}

/** In this order, a step in one direction is the same rotation of a bitboard from every square. */
function bitOf(square: Square): number {
  return (4 * rowOf(square) - 3 * columnOf(square)) & 31;
}

export const SQUARE_OF_BIT: readonly Square[] = SQUARES.toSorted((a, b) => bitOf(a) - bitOf(b));

export function bitboardOf(squares: readonly Square[]): Bitboard {
  return squares.reduce((board, square) => board | (1 << bitOf(square)), 0);
}

export function holds(board: Bitboard, square: Square): boolean {
  return (board & (1 << bitOf(square))) !== 0;
}

export function squaresOf(board: Bitboard): Square[] {
  return SQUARES.filter((square) => holds(board, square));
}

export function countOf(board: Bitboard): number {
  const pairs = board - ((board >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function rotateBits(board: Bitboard, bits: number): Bitboard {
  return (board << bits) | (board >>> (32 - bits));
}

/** Black's two forward directions, and then White's. A direction's opposite is two places on. */
const DIRECTIONS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
] as const;

export const ROTATIONS = Int32Array.from(DIRECTIONS, ([down, right]) => (4 * down - 3 * right) & 31);

function withRoomFor(steps: number): Int32Array {
  return Int32Array.from(DIRECTIONS, ([down, right]) =>
    bitboardOf(SQUARES.filter((square) => squareAt(rowOf(square) + steps * down, columnOf(square) + steps * right))),
  );
}

/** For each direction, the squares from which a step, or a jump, stays on the board. */
export const CAN_STEP = withRoomFor(1);
export const CAN_JUMP = withRoomFor(2);

/** The board from the other side. */
export function turnedRound(board: Bitboard): Bitboard {
  let bits = ((board >>> 1) & 0x55555555) | ((board & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  return (bits & 0x00ff00ff) | (rotateBits(bits, 16) & 0xff00ff00);
}

/** Where these pieces would be after a step, leaving out those that would leave the board. */
export function stepped(pieces: Bitboard, direction: number): Bitboard {
  return rotateBits(pieces & CAN_STEP[direction]!, ROTATIONS[direction]!);
}
