import type { Bitboard } from '../squares';

// An always-replace transposition table.

const ENTRY_SIZE = 4;
const ENTRY_BITS = 19;

export const AT_LEAST = 1;
export const AT_MOST = 2;

/** What the search has learnt of positions. An entry holds its whole position, so two are never confused. */
export class TranspositionTable {
  private readonly entries = new Int32Array(ENTRY_SIZE << ENTRY_BITS);

  clear(): void {
    this.entries.fill(0);
  }

  /** The side to move is in the lowest bit of a slot's number. */
  slotOf(own: Bitboard, other: Bitboard, kings: Bitboard, forward: number): number {
    const mixed =
      Math.imul(own ^ (own >>> 15), 0x9e3779b1) ^
      Math.imul(other ^ (other >>> 13), 0x85ebca6b) ^
      Math.imul(kings, 0xc2b2ae35);
    return (((Math.imul(mixed ^ (mixed >>> 16), 0x27d4eb2f) >>> (32 - ENTRY_BITS)) & ~1) | (forward >> 1)) * ENTRY_SIZE;
  }

  /** 0 for a position that is not there. */
  read(slot: number, own: Bitboard, other: Bitboard, kings: Bitboard): number {
    const { entries } = this;
    return entries[slot] === own && entries[slot + 1] === other && entries[slot + 2] === kings ? entries[slot + 3]! : 0;
  }

  write(slot: number, own: Bitboard, other: Bitboard, kings: Bitboard, entry: number): void {
    const { entries } = this;
    entries[slot] = own;
    entries[slot + 1] = other;
    entries[slot + 2] = kings;
    entries[slot + 3] = entry;
  }
}

/** `bounds`: whether the true score is at least this one, at most, or both. `best` is a move's place in its list. */
export function packEntry(score: number, depth: number, bounds: number, best: number): number {
  return (score << 16) | (depth << 9) | (bounds << 7) | (best & 127);
}

export const scoreIn = (entry: number): number => entry >> 16;
export const depthIn = (entry: number): number => (entry >> 9) & 127;
export const boundsIn = (entry: number): number => (entry >> 7) & 3;
export const bestIn = (entry: number): number => entry & 127;
