import { DraughtsPlayer } from 'rapid-draughts';
import { EnglishDraughts } from 'rapid-draughts/english';
import type { Position } from '@/lib/checkers/position';
import { type Bitboard, columnOf, rowOf, squaresOf } from '@/lib/checkers/squares';

type PeerGame = ReturnType<typeof EnglishDraughts.setup>;

/** The peer's bitboards are a mirror image of ours. Its squares are ours, from 0. */
function peerBoard(board: Bitboard): number {
  return squaresOf(board).reduce(
    (bits, square) => bits + 2 ** ((14 - 4 * rowOf(square) - 3 * columnOf(square)) & 31),
    0,
  );
}

/** With no memory of earlier moves, so that its own draw rule never comes into it. */
function peerGame({ black, white, kings, turn }: Position): PeerGame {
  return EnglishDraughts.setup({
    player: turn === 'black' ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { dark: peerBoard(black), light: peerBoard(white), king: peerBoard(kings) },
    stats: { sinceCapture: 0, sinceNonKingAdvance: 0 },
  });
}

export function peerPerft(position: Position, depth: number): number {
  function count(engine: PeerGame['engine'], left: number): number {
    if (left === 1) return engine.moves.length;
    let total = 0;
    for (const move of engine.moves) {
      const next = engine.clone();
      next.move(move);
      total += count(next, left - 1);
    }
    return total;
  }
  return count(peerGame(position).engine, depth);
}
