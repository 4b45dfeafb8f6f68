/** A set of placements, 32 to a word. The searches work on whole words, which no library's set lets them do. */
export type Bits = Int32Array;

export function wordsFor(members: number): number {
  return (members + 31) >> 5;
}

export function addBit(bits: Bits, member: number): void {
  bits[member >> 5]! |= 1 << member;
}

export function hasBit(bits: Bits, member: number): boolean {
  return ((bits[member >> 5]! >>> member) & 1) === 1;
}

/** The first member among `bits`, which are those of word number `word`. */
export function firstIn(word: number, bits: number): number {
  return (word << 5) + 31 - Math.clz32(bits & -bits);
}
