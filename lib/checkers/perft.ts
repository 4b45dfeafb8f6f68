import { forwardOf, generate, kingsAfter, LIST_SIZE, MOVE_SIZE, ownAfter } from './generator';
import { otherColour, type Position } from './position';
import type { Bitboard } from './squares';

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

  const { turn, kings } = position;
  return depth === 0 ? 1 : count(position[turn], position[otherColour(turn)], kings, forwardOf(turn), depth, 0);
}
