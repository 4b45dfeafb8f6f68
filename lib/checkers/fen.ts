import { accept, refuse, type Result } from '../refusal';
import { COLOURS, CROWNING_ROW, type Position } from './position';
import { type Bitboard, bitboardOf, holds, SQUARES, squaresOf } from './squares';

/** Several times the longest that a position needs. */
const MAX_FEN_LENGTH = 1_000;
/** Some programs add move counters after the pieces. */
const FEN = /^([BW]):([BW])([^:]*):([BW])([^:]*?)(?::[HF]\d+)*\.?$/;
const ENTRY = /^(K?)(\d{1,2})(?:-K?(\d{1,2}))?$/;

export function readFen(text: string): Result<Position> {
  const parts = text.length <= MAX_FEN_LENGTH && FEN.exec(text.replace(/[\s"]/g, '').toUpperCase());
  if (!parts || parts[2] === parts[4]) return refuse('fen_malformed');
  const [, turn, first, firstList = '', , secondList = ''] = parts;
  const lists = first === 'B' ? { black: firstList, white: secondList } : { black: secondList, white: firstList };
  const boards = { black: 0, white: 0, kings: 0 };

  for (const colour of COLOURS) {
    for (const entry of lists[colour].split(',').filter(Boolean)) {
      const [, king, from, to = from] = ENTRY.exec(entry) ?? [];
      if (from === undefined || Number(to) < Number(from)) return refuse('fen_malformed');
      for (let square = Number(from); square <= Number(to); square++) {
        if (!SQUARES.includes(square)) return refuse('no_such_square', { square });
        if (holds(boards.black | boards.white, square)) return refuse('fen_square_twice', { square });
        boards[colour] |= bitboardOf([square]);
        if (king) boards.kings |= bitboardOf([square]);
      }
    }
  }

  const [uncrowned] = COLOURS.flatMap((colour) => squaresOf(boards[colour] & ~boards.kings & CROWNING_ROW[colour]));
  if (uncrowned) return refuse('fen_uncrowned', { square: uncrowned });
  if ((boards.black | boards.white) === 0) return refuse('fen_empty');
  return accept({ ...boards, turn: turn === 'B' ? 'black' : 'white' });
}

export function fenOf({ black, white, kings, turn }: Position): string {
  const listOf = (pieces: Bitboard): string =>
    squaresOf(pieces)
      .map((square) => `${holds(kings, square) ? 'K' : ''}${square}`)
      .join();
  return `${turn === 'black' ? 'B' : 'W'}:W${listOf(white)}:B${listOf(black)}`;
}
