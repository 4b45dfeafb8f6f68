import { type Bitboard, bitboardOf, holds, type Square, SQUARES } from './squares';
import { type VariantId, VARIANTS } from './variants';

export const COLOURS = ['black', 'white'] as const;
export type Colour = (typeof COLOURS)[number];

export interface Position extends Readonly<Record<Colour | 'kings', Bitboard>> {
  readonly turn: Colour;
  readonly variant: VariantId;
}

export interface Piece {
  readonly colour: Colour;
  readonly isKing: boolean;
}

export const START: Position = {
  black: bitboardOf(SQUARES.slice(0, 12)),
  white: bitboardOf(SQUARES.slice(20)),
  kings: 0,
  turn: 'black',
  variant: 'english',
};

export function startOf(variant: VariantId): Position {
  return { ...START, turn: VARIANTS[variant].firstMover, variant };
}

export function isStart(position: Position): boolean {
  return samePosition(position, startOf(position.variant));
}

/** Whether the side to move is the one whose ply opens each move. */
export function opensMove({ turn, variant }: Position): boolean {
  return turn === VARIANTS[variant].firstMover;
}

export const CROWNING_ROW: Readonly<Record<Colour, Bitboard>> = {
  black: bitboardOf(SQUARES.slice(28)),
  white: bitboardOf(SQUARES.slice(0, 4)),
};

export function otherColour(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function pieceOn(position: Position, square: Square): Piece | undefined {
  const colour = COLOURS.find((one) => holds(position[one], square));
  return colour && { colour, isKing: holds(position.kings, square) };
}

export function samePosition(a: Position, b: Position): boolean {
  return a.black === b.black && a.white === b.white && a.kings === b.kings && a.turn === b.turn;
}

export function byColour<T>(make: (colour: Colour) => T): Readonly<Record<Colour, T>> {
  return { black: make('black'), white: make('white') };
}
