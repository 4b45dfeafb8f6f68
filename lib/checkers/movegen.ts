import { type Colour, CROWNING_ROW, otherColour, type Position } from './position';
import { type Bitboard, CAN_JUMP, CAN_STEP, rotateBits, ROTATIONS, type Square, SQUARE_OF_BIT } from './squares';
import { type Variant, VARIANTS } from './variants';

// The bitboard move generator, for the game, perft and the endgame tables. It allocates nothing unless it is asked for paths.
// A move is two numbers in a list: the packed move, and the pieces that it takes. The first holds the first square's bit in
// its lowest five bits, the last square's in the next five, and then one that says that a capture crowns a man.

export const MOVE_SIZE = 2;
const CROWNS = 1 << 10;
const CROWNING_ROWS = CROWNING_ROW.black | CROWNING_ROW.white;

/** The numbers that any one position's moves can take up. */
const LIST_SIZE = 8_192;

/** The first of a side's two forward directions. */
type Forward = 0 | 2;

function forwardOf(colour: Colour): Forward {
  return colour === 'black' ? 0 : 2;
}

/** A position as the side to move sees it. */
export type Sides = readonly [own: Bitboard, other: Bitboard, kings: Bitboard, forward: number];

export function sidesOf(position: Position): Sides {
  const { turn, kings } = position;
  return [position[turn], position[otherColour(turn)], kings, forwardOf(turn)];
}

/** Where kings fly, it gives them all, whether they can capture or not. */
export function jumpersOf(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number, rules: Variant): Bitboard {
  const empty = ~(own | other);
  const backward = rules.menCaptureBackwards ? own : own & kings;
  const downward = forward === 0 ? own : backward;
  const upward = forward === 0 ? backward : own;
  return (
    (rules.kingsFly ? own & kings : 0) |
    (downward & rotateBits(other, 31) & rotateBits(empty, 30) & CAN_JUMP[0]!) |
    (downward & rotateBits(other, 25) & rotateBits(empty, 18) & CAN_JUMP[1]!) |
    (upward & rotateBits(other, 1) & rotateBits(empty, 2) & CAN_JUMP[2]!) |
    (upward & rotateBits(other, 7) & rotateBits(empty, 14) & CAN_JUMP[3]!)
  );
}

/** The bit of the next square along, if that is one of `among`, or else -1. */
function next(bit: number, direction: number, among: Bitboard): number {
  const to = (bit + ROTATIONS[direction]!) & 31;
  return (CAN_STEP[direction]! >> bit) & (among >> to) & 1 ? to : -1;
}

export class MoveGenerator {
  /** While it is set, each move's squares are added to it, in the order of the list. */
  paths: Square[][] | null = null;
  private end = 0;
  private forward = 0;
  private farRow: Bitboard = 0;
  private other: Bitboard = 0;
  /** Captured pieces stay on the board until the move ends, so this holds for a whole capture. */
  private empty: Bitboard = 0;
  private start = 0;
  private mostTaken = 0;
  /** The bits of the squares that the moving piece has stood on. */
  private readonly trail = new Int32Array(32);

  constructor(
    private readonly rules: Variant,
    readonly list = new Int32Array(LIST_SIZE),
  ) {}

  /** Writes every legal move into `list` from `start` on, and gives where they end. */
  generate(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number, start: number): number {
    this.start = this.end = start;
    this.forward = forward;
    this.farRow = forward === 0 ? CROWNING_ROW.black : CROWNING_ROW.white;
    this.other = other;
    this.mostTaken = 0;
    for (let jumpers = jumpersOf(own, other, kings, forward, this.rules); jumpers !== 0; jumpers &= jumpers - 1) {
      const piece = jumpers & -jumpers;
      this.empty = ~(own | other) | piece;
      this.addCaptures(31 - Math.clz32(piece), 0, 0, (kings & piece) !== 0);
    }
    if (this.end === start) this.addSteps(own, kings, ~(own | other));
    return this.end;
  }

  private addSteps(own: Bitboard, kings: Bitboard, empty: Bitboard): void {
    const { list, forward, start } = this;
    const flyers = this.rules.kingsFly ? kings : 0;
    let end = start;
    for (let direction = 0; direction < 4; direction++) {
      const rotation = ROTATIONS[direction]!;
      let reached = (direction & 2) === forward ? own : own & kings;
      // All the pieces take a step together, and then the flying kings go on.
      for (let distance = rotation; reached !== 0; distance += rotation) {
        reached = rotateBits(reached & CAN_STEP[direction]!, rotation) & empty;
        for (let movers = rotateBits(reached, -distance & 31); movers !== 0; movers &= movers - 1) {
          const from = 31 - Math.clz32(movers & -movers);
          list[end] = from | (((from + distance) & 31) << 5);
          list[end + 1] = 0;
          end += MOVE_SIZE;
        }
        reached &= rotateBits(flyers, distance & 31);
      }
    }
    this.end = end;
    for (let at = start; this.paths && at < end; at += MOVE_SIZE)
      this.paths.push([SQUARE_OF_BIT[list[at]! & 31]!, SQUARE_OF_BIT[list[at]! >> 5]!]);
  }

  /** Follows a capture on from `bit`, where it has made that many `jumps`. Says whether it can go on from there. */
  private addCaptures(bit: number, jumps: number, taken: Bitboard, isKing: boolean): boolean {
    const { rules, empty } = this;
    const flies = isKing && rules.kingsFly;
    let goesOn = false;
    this.trail[jumps] = bit;
    for (let direction = 0; direction < 4; direction++) {
      if (!isKing && !rules.menCaptureBackwards && (direction & 2) !== this.forward) continue;
      let before = bit;
      while (flies && next(before, direction, empty) >= 0) before = next(before, direction, empty);
      const over = next(before, direction, this.other & ~taken);
      const first = over < 0 ? -1 : next(over, direction, empty);
      if (first < 0) continue;
      goesOn = true;
      const all = taken | (1 << over);
      const isKingThen = isKing || (rules.crownsInCapture && ((this.farRow >> first) & 1) === 1);
      // A king must land where it can capture again, if there is such a square.
      let mustGoOn = false;
      for (let to = first; to >= 0; to = flies ? next(to, direction, empty) : -1)
        mustGoOn = this.addCaptures(to, jumps + 1, all, isKingThen) || mustGoOn;
      for (let to = first; to >= 0 && !mustGoOn; to = flies ? next(to, direction, empty) : -1)
        this.addCapture(to, jumps + 1, all, isKingThen);
    }
    return goesOn;
  }

  private addCapture(to: number, jumps: number, taken: Bitboard, isKing: boolean): void {
    const { list, trail, paths } = this;
    if (this.rules.mustTakeMost && jumps !== this.mostTaken) {
      if (jumps < this.mostTaken) return;
      this.mostTaken = jumps;
      this.end = this.start;
      paths?.splice(0);
    }
    list[this.end] = trail[0]! | (to << 5) | (isKing || (this.farRow >> to) & 1 ? CROWNS : 0);
    list[this.end + 1] = taken;
    this.end += MOVE_SIZE;
    paths?.push([...trail.subarray(0, jumps), to].map((bit) => SQUARE_OF_BIT[bit]!));
  }
}

/** The mover's pieces after a move. A king that goes right round ends where it began. */
export function ownAfter(own: Bitboard, packedMove: number): Bitboard {
  return (own & ~(1 << packedMove)) | (1 << (packedMove >> 5));
}

export function kingsAfter(kings: Bitboard, packedMove: number, taken: Bitboard): Bitboard {
  const from = 1 << packedMove;
  const to = 1 << (packedMove >> 5);
  return (kings & ~(from | taken)) | (kings & from || packedMove & CROWNS ? to : taken === 0 ? to & CROWNING_ROWS : 0);
}

/** Far more than can be counted in a lifetime. */
export const MAX_PERFT_DEPTH = 40;

/**
 * The number of move sequences of this length. No draw ends one. As in the published counts, every path of a capture
 * counts in English checkers, and in the others those with the same ends and victims count once.
 */
export function perft(position: Position, depth: number): number {
  const rules = VARIANTS[position.variant];
  const list = new Int32Array(LIST_SIZE * depth);
  const generator = new MoveGenerator(rules, list);

  function isRepeated(at: number, start: number): boolean {
    for (let earlier = start; earlier < at; earlier += MOVE_SIZE)
      if (list[earlier] === list[at] && list[earlier + 1] === list[at + 1]) return true;
    return false;
  }

  function count(
    own: Bitboard,
    other: Bitboard,
    kings: Bitboard,
    forward: number,
    left: number,
    start: number,
  ): number {
    const end = generator.generate(own, other, kings, forward, start);
    const mayRepeat = rules.kingsFly && list[start + 1] !== 0;
    if (left === 1 && !mayRepeat) return (end - start) / MOVE_SIZE;
    let total = 0;
    for (let at = start; at < end; at += MOVE_SIZE) {
      if (mayRepeat && isRepeated(at, start)) continue;
      const packedMove = list[at]!;
      const taken = list[at + 1]!;
      total +=
        left === 1
          ? 1
          : count(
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
