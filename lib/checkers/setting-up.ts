import { legalMoves } from './moves';
import { type Colour, COLOURS, CROWNING_ROW, type Piece, type Position } from './position';
import { bitboardOf, countOf, type Square, squaresOf } from './squares';

// A position as it is put together by hand.

const MOST_PIECES = 12;

/** With no piece, the square is cleared. */
export function withPiece(position: Position, square: Square, piece: Piece | undefined): Position {
  const bit = bitboardOf([square]);
  const set = (board: number, isOn: boolean | undefined): number => (isOn ? board | bit : board & ~bit);
  return {
    ...position,
    black: set(position.black, piece?.colour === 'black'),
    white: set(position.white, piece?.colour === 'white'),
    kings: set(position.kings, piece?.isKing),
  };
}

export type SetupFault =
  | { readonly code: 'uncrowned'; readonly colour: Colour; readonly square: Square }
  | { readonly code: 'none' | 'tooMany' | 'blocked'; readonly colour: Colour };

/** Why no game could go on from it. */
export function faultOfSetup(position: Position): SetupFault | null {
  for (const colour of COLOURS) {
    const [square] = squaresOf(position[colour] & ~position.kings & CROWNING_ROW[colour]);
    if (square) return { code: 'uncrowned', colour, square };
    if (countOf(position[colour]) > MOST_PIECES) return { code: 'tooMany', colour };
  }
  const colour = COLOURS.find((one) => position[one] === 0);
  if (colour) return { code: 'none', colour };
  return legalMoves(position).length === 0 ? { code: 'blocked', colour: position.turn } : null;
}
