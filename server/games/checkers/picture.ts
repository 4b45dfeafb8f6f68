import type { Checkers } from '@/lib/checkers/game';
import { piecesAfter } from '@/lib/checkers/line';
import type { Colour } from '@/lib/checkers/position';
import { columnOf, rowOf, SQUARES } from '@/lib/checkers/squares';
import { lineOn } from '@/lib/checkers/state';
import type { Replay } from '@/lib/protocol/room';
import { PICTURE_SIZE } from '@/lib/room/title';
import { crownAt, logoAt, placed } from '../../workers/picture';

const SQUARE_PX = 70;
const DISCS: Readonly<Record<Colour, string>> = {
  black:
    '<circle r=".4" fill="#25221f" stroke="#857d73" stroke-width=".04"/><circle r=".3" fill="none" stroke="#857d73" stroke-width=".025"/>',
  white:
    '<circle r=".4" fill="#f7f1e1" stroke="#5c5240" stroke-width=".04"/><circle r=".3" fill="none" stroke="#b9ab89" stroke-width=".025"/>',
};

/** The last position, and beside it a piece of the winner's under a crown. */
export function drawing({ table, winner }: Replay<Checkers>): string {
  const line = lineOn(table);
  const lastMove = line.moves.at(-1)?.path ?? [];
  const squares = SQUARES.map(
    (square) =>
      `<rect x="${columnOf(square)}" y="${rowOf(square)}" width="1" height="1" fill="${lastMove.includes(square) ? '#d3a24c' : '#9a6a43'}"/>`,
  );
  const pieces = piecesAfter(line).map(({ square, colour, isKing }) =>
    placed(DISCS[colour] + (isKing ? crownAt(0, 0, 0.04) : ''), columnOf(square) + 0.5, rowOf(square) + 0.5, 1),
  );
  const { width, height } = PICTURE_SIZE;
  const [left, top] = [width / 2 - 4 * SQUARE_PX, height / 2 - 4 * SQUARE_PX];
  const board = ['<rect width="8" height="8" fill="#ecd9b3"/>', ...squares, ...pieces].join('');
  const victor = winner && DISCS[table.colours[winner]] + crownAt(0, -0.68, 0.05);
  return (
    placed(board, left, top, SQUARE_PX) +
    logoAt(left / 2, height / 2, 6) +
    placed(victor ?? '', width - left / 2, height / 2, 170)
  );
}
