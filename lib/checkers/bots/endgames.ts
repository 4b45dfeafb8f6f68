import { type Bitboard, countOf, turnedRound } from '../squares';
import { combinationCount, rankOf } from './combinations';

// The endgame tables: who wins each position of up to four pieces, in two bits. The `endgames` benchmark makes them.

export const TABLE_VARIANT = 'english';
export const TABLE_PIECES = 4;

/** For the side to move, with the best play and no limit on the moves: a loss, a draw or a win. */
export type Outcome = -1 | 0 | 1;
export type OutcomeOf = (own: Bitboard, other: Bitboard, kings: Bitboard, forward: number) => Outcome;

/** By a side's number of pieces: the ways to place them, and the ways to place and crown them. */
const PLACINGS = Int32Array.from({ length: TABLE_PIECES }, (_, pieces) => combinationCount(pieces));
const ARRANGEMENTS = PLACINGS.map((placings, pieces) => placings << pieces);

/** Where each table begins, by the pieces of the side to move and of the other. */
const OFFSETS = new Int32Array(TABLE_PIECES * TABLE_PIECES);
let entries = 0;
for (let own = 1; own < TABLE_PIECES; own++) {
  for (let other = 1; own + other <= TABLE_PIECES; other++) {
    OFFSETS[own * TABLE_PIECES + other] = entries;
    entries += ARRANGEMENTS[own]! * ARRANGEMENTS[other]!;
  }
}

/** Some stand for no position, such as those with two pieces on one square. */
export const TABLE_ENTRIES = entries;

function arrangementOf(pieces: Bitboard, kings: Bitboard, count: number): number {
  let crowned = 0;
  for (let left = pieces; left !== 0; left &= left - 1) crowned = 2 * crowned + (left & -left & kings ? 1 : 0);
  return crowned * PLACINGS[count]! + rankOf(pieces);
}

/** The side to move is always seen as Black. */
export function entryOf(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number): number {
  if (forward !== 0) return entryOf(turnedRound(own), turnedRound(other), turnedRound(kings), 0);
  const owned = countOf(own);
  const opposed = countOf(other);
  return (
    OFFSETS[owned * TABLE_PIECES + opposed]! +
    arrangementOf(own, kings, owned) * ARRANGEMENTS[opposed]! +
    arrangementOf(other, kings, opposed)
  );
}

export function packOutcomes(outcomes: Int8Array): Uint8Array {
  const packed = new Uint8Array(outcomes.length / 4);
  outcomes.forEach((outcome, entry) => (packed[entry >> 2]! |= (outcome + 1) << (2 * (entry & 3))));
  return packed;
}

export class EndgameTables {
  constructor(private readonly packed: Uint8Array) {}

  /** The position may have at most `TABLE_PIECES` pieces. */
  readonly outcomeOf: OutcomeOf = (own, other, kings, forward) => {
    if (own === 0) return -1;
    if (other === 0) return 1;
    const entry = entryOf(own, other, kings, forward);
    return (((this.packed[entry >> 2]! >> (2 * (entry & 3))) & 3) - 1) as Outcome;
  };
}
