// An open-addressing hash table of a sweep's states.

/** A skyline takes three words of eight columns each, and the ships still to be placed take a fourth. */
export const WORDS = 4;
export const UNPLACED = 3;

const FIRST_CAPACITY = 64;

/**
 * The partly filled boards at one cell of a sweep. Boards with the same skyline and the same ships left have the same
 * future, so they are one state with a weight. A hash table over typed arrays: a Map takes ten times as long.
 */
export class Frontier {
  size = 0;
  keys = new Int32Array(FIRST_CAPACITY * WORDS);
  /** How many boards each state stands for. */
  weights = new Float64Array(FIRST_CAPACITY);
  /** How much more area each state may leave empty. */
  spares = new Int16Array(FIRST_CAPACITY);
  /** A state's index plus one. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  clear(): void {
    this.size = 0;
    this.slots.fill(0);
  }

  /** Gives the state's index. */
  add(key: Int32Array, spare: number, weight: number): number {
    if (this.size === this.weights.length) this.grow();
    const slot = this.slotOf(key, 0);
    const known = this.slots[slot]! - 1;
    if (known >= 0) {
      this.weights[known]! += weight;
      return known;
    }
    const state = this.size++;
    for (let word = 0; word < WORDS; word++) this.keys[state * WORDS + word] = key[word]!;
    this.weights[state] = weight;
    this.spares[state] = spare;
    this.slots[slot] = state + 1;
    return state;
  }

  private slotOf(words: Int32Array, at: number): number {
    const { keys, slots } = this;
    const a = words[at]!;
    const b = words[at + 1]!;
    const c = words[at + 2]!;
    const d = words[at + 3]!;
    let hash = Math.imul(a ^ (a >>> 15), 0x9e3779b1) + Math.imul(b ^ (b >>> 15), 0x85ebca6b);
    hash = (hash + Math.imul(c, 0xc2b2ae35) + Math.imul(d, 0x27d4eb2f)) | 0;
    hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = (slots[slot]! - 1) * WORDS;
      if (other < 0) return slot;
      if (keys[other] === a && keys[other + 3] === d && keys[other + 1] === b && keys[other + 2] === c) return slot;
    }
  }

  private grow(): void {
    const { keys, weights, spares, size } = this;
    (this.keys = new Int32Array(size * 2 * WORDS)).set(keys);
    (this.weights = new Float64Array(size * 2)).set(weights);
    (this.spares = new Int16Array(size * 2)).set(spares);
    this.slots = new Int32Array(size * 4);
    for (let state = 0; state < size; state++) this.slots[this.slotOf(keys, state * WORDS)] = state + 1;
  }
}
