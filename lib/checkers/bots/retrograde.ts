import { jumpersOf, kingsAfter, MOVE_SIZE, MoveGenerator, ownAfter } from '../movegen';
import { type Bitboard, countOf, rotateBits, ROTATIONS, stepped } from '../squares';
import { combinations, rankOf } from './combinations';
import { VARIANTS } from '../variants';
import { type Outcome, type OutcomeOf, TABLE_VARIANT } from './endgames';

// Retrograde analysis, a slice at a time. A slice is all the positions that differ only in where the kings stand and whose move
// it is. A conversion, which is a capture or a man's move, leaves it for good and starts the 40-move count afresh.

/** Added to the count of a position's moves when one of them is a conversion that draws, so that it is never found lost. */
const CAN_DRAW = 128;

/** The same for every position of a slice. */
export function sliceKey(black: Bitboard, white: Bitboard, kings: Bitboard): string {
  return `${black & ~kings} ${white & ~kings} ${countOf(black & kings)} ${countOf(white & kings)}`;
}

export class Slice {
  /** Black's and then White's: the men, and every way to place the kings. */
  private readonly men: readonly [Bitboard, Bitboard];
  private readonly placings: readonly [readonly Bitboard[], readonly Bitboard[]];
  /** The outcome, times one more than the plies to a conversion. */
  private readonly distances: Int8Array;

  /** Solves the slice that these pieces are in. `outcomeOf` is asked only about positions after a conversion. */
  constructor(black: Bitboard, white: Bitboard, kings: Bitboard, outcomeOf: OutcomeOf) {
    this.men = [black & ~kings, white & ~kings];
    this.placings = [combinations(countOf(black & kings)), combinations(countOf(white & kings))];
    this.distances = new Int8Array(2 * this.placings[0].length * this.placings[1].length);
    const movesLeft = new Uint8Array(this.distances.length);
    this.workBackwards(this.firstResults(outcomeOf, movesLeft), movesLeft);
  }

  get size(): number {
    return this.distances.length;
  }

  outcomeOf(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number): Outcome {
    return Math.sign(this.distances[this.indexOf(own & kings, other & kings, forward)]!) as Outcome;
  }

  /** In a position that is not drawn: up to and including the conversion, or to the game's end. The loser holds it off. */
  pliesToConversion(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number): number {
    return Math.abs(this.distances[this.indexOf(own & kings, other & kings, forward)]!) - 1;
  }

  private indexOf(ownKings: Bitboard, otherKings: Bitboard, forward: number): number {
    const black = rankOf(forward === 0 ? ownKings : otherKings);
    const white = rankOf(forward === 0 ? otherKings : ownKings);
    return 2 * (black * this.placings[1].length + white) + (forward >> 1);
  }

  private kingsAt(index: number, side: number): Bitboard {
    const ways = this.placings[1].length;
    return side === 0 ? this.placings[0][((index >> 1) / ways) | 0]! : this.placings[1][(index >> 1) % ways]!;
  }

  /** Settles the positions in which no king's step matters, and lists them with the nearest to the end first. */
  private firstResults(outcomeOf: OutcomeOf, movesLeft: Uint8Array): number[] {
    const { men, distances } = this;
    const generator = new MoveGenerator(VARIANTS[TABLE_VARIANT]);
    const { list } = generator;
    const blocked: number[] = [];
    const converted: number[] = [];
    for (let index = 0; index < distances.length; index++) {
      const side = index & 1;
      const ownKings = this.kingsAt(index, side);
      const otherKings = this.kingsAt(index, side ^ 1);
      const kings = ownKings | otherKings;
      if (ownKings & otherKings || kings & (men[0] | men[1])) continue;
      const own = men[side]! | ownKings;
      const other = men[side ^ 1]! | otherKings;
      const end = generator.generate(own, other, kings, 2 * side, 0);
      let best = -1;
      for (let at = 0; at < end && best < 1; at += MOVE_SIZE) {
        const packedMove = list[at]!;
        const taken = list[at + 1]!;
        if (taken === 0 && kings & (1 << packedMove)) movesLeft[index]!++;
        else {
          const crowns = kingsAfter(kings, packedMove, taken);
          best = Math.max(best, -outcomeOf(other ^ taken, ownAfter(own, packedMove), crowns, 2 * (side ^ 1)));
        }
      }
      if (best === 0) movesLeft[index]! += CAN_DRAW;
      if (best < 1 && movesLeft[index] !== 0) continue;
      distances[index] = end === 0 ? -1 : 2 * best;
      (end === 0 ? blocked : converted).push(index);
    }
    return blocked.concat(converted);
  }

  /** A step into a lost position wins. A position is lost once every step from it leads into a won one. */
  private workBackwards(queue: number[], movesLeft: Uint8Array): void {
    const { men, distances } = this;
    for (const index of queue) {
      const distance = distances[index]!;
      const side = (index & 1) ^ 1;
      const movedKings = this.kingsAt(index, side);
      const otherKings = this.kingsAt(index, side ^ 1);
      const other = men[side ^ 1]! | otherKings;
      const empty = ~(men[side]! | movedKings | other);
      for (let direction = 0; direction < 4; direction++) {
        for (let origins = stepped(movedKings, direction) & empty; origins !== 0; origins &= origins - 1) {
          const origin = origins & -origins;
          const ownKings = movedKings ^ origin ^ rotateBits(origin, ROTATIONS[direction ^ 2]!);
          const earlier = this.indexOf(ownKings, otherKings, 2 * side);
          if (distances[earlier] !== 0) continue;
          if (jumpersOf(men[side]! | ownKings, other, ownKings | otherKings, 2 * side, VARIANTS[TABLE_VARIANT]) !== 0)
            continue;
          if (distance > 0 && --movesLeft[earlier]! > 0) continue;
          distances[earlier] = -distance - Math.sign(distance);
          queue.push(earlier);
        }
      }
    }
  }
}

/** Works out each slice that it is asked about, with all those that it leads to, and keeps them. */
export function retrogradeSolver(): OutcomeOf {
  const slices = new Map<string, Slice>();
  const outcomeOf: OutcomeOf = (own, other, kings, forward) => {
    if (own === 0) return -1;
    const [black, white] = forward === 0 ? [own, other] : [other, own];
    const key = sliceKey(black, white, kings);
    const slice = slices.get(key) ?? new Slice(black, white, kings, outcomeOf);
    slices.set(key, slice);
    return slice.outcomeOf(own, other, kings, forward);
  };
  return outcomeOf;
}
