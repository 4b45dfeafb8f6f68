import { accept, refuse, type Result } from '../refusal';
import { COLOURS, CROWNING_ROW, type Position } from './position';
import { type Bitboard, bitboardOf, holds, SQUARES, squaresOf } from './squares';
import { squareName, squareNamed, type VariantId, VARIANTS } from './variants';

/** Several times the longest that a position needs. */
const MAX_FEN_LENGTH = 1_000;
/** Some programs add move counters after the pieces. */
const FEN = /^([BW]):([BW])([^:]*):([BW])([^:]*?)(?::[HF]\d+)*\.?$/;
const ENTRY = /^(K?)(\d{1,2})(?:-K?(\d{1,2}))?$/;
const LETTERED_ENTRY = /^(K?)([A-H][1-8])$/;

export function readFen(text: string, variant: VariantId = 'english'): Result<Position> {
  const parts = text.length <= MAX_FEN_LENGTH && FEN.exec(text.replace(/[\s"]/g, '').toUpperCase());
  const malformed = refuse(VARIANTS[variant].isLettered ? 'fen_malformed_lettered' : 'fen_malformed');
  if (!parts || parts[2] === parts[4]) return malformed;
  const [, turn, first, firstList = '', , secondList = ''] = parts;
  const lists = first === 'B' ? { black: firstList, white: secondList } : { black: secondList, white: firstList };
  const boards = { black: 0, white: 0, kings: 0 };

  for (const colour of COLOURS) {
    for (const entry of lists[colour].split(',').filter(Boolean)) {
      const [, crown, name] = (VARIANTS[variant].isLettered && LETTERED_ENTRY.exec(entry)) || [];
      const named = name && squareNamed(name.toLowerCase());
      if (name && !named) return refuse('light_square', { square: name.toLowerCase() });
      const [, king, from, to = from] = ENTRY.exec(named ? `${crown}${named}` : entry) ?? [];
      if (from === undefined || Number(to) < Number(from)) return malformed;
      for (let square = Number(from); square <= Number(to); square++) {
        if (!SQUARES.includes(square)) return refuse('no_such_square', { square });
        if (holds(boards.black | boards.white, square))
          return refuse('fen_square_twice', { square: squareName(square, variant) });
        boards[colour] |= bitboardOf([square]);
        if (king) boards.kings |= bitboardOf([square]);
      }
    }
  }

  const [uncrowned] = COLOURS.flatMap((colour) => squaresOf(boards[colour] & ~boards.kings & CROWNING_ROW[colour]));
  if (uncrowned) return refuse('fen_uncrowned', { square: squareName(uncrowned, variant) });
  if ((boards.black | boards.white) === 0) return refuse('fen_empty');
  return accept({ ...boards, turn: turn === 'B' ? 'black' : 'white', variant });
}

export function fenOf({ black, white, kings, turn, variant }: Position): string {
  const listOf = (pieces: Bitboard): string =>
    squaresOf(pieces)
      .map((square) => `${holds(kings, square) ? 'K' : ''}${squareName(square, variant)}`)
      .join();
  return `${turn === 'black' ? 'B' : 'W'}:W${listOf(white)}:B${listOf(black)}`;
}
