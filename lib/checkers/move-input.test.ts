import { describe, expect, it } from 'vitest';
import { fen, FORK, randomLine } from '../testing/checkers';
import { fenOf } from './fen';
import { cutAt, piecesAfter, positionAt } from './line';
import { enqueue, enter, NO_SQUARES, queuedMove } from './move-input';
import { legalMoves } from './moves';

function entering(position, ...squares) {
  const outcome = squares.reduce((entry, square) => enter(fen(position), entry, square), NO_SQUARES);
  return outcome.path?.join() ?? outcome.objection ?? outcome.squares;
}

const OPENING = 'B:W21-32:B1-12';
const CAPTURE = 'B:W15,32:B4,11';

describe('a move that is put in square by square', () => {
  it('is a piece and then a square, and another piece can be picked meanwhile', () => {
    expect(entering(OPENING, 11)).toEqual([11]);
    expect(entering(OPENING, 11, 11)).toEqual([]);
    expect(entering(OPENING, 11, 9, 14)).toBe('9,14');
  });

  it('goes hop by hop, and waits where the paths fork', () => {
    expect(entering(FORK, 6, 15)).toEqual([6, 15]);
    expect(entering(FORK, 6, 15, 22)).toBe('6,15,22');
    expect(entering(FORK, 6, 13, 22)).toBe('6,13,22');
    expect(entering(FORK, 6, 22)).toBe('hopByHop');
    expect(entering(FORK, 6, 15, 1)).toBe('unfinished');
  });

  it('may skip hops where only one path leads on', () => {
    expect(entering('B:W6,14,23:B2', 2, 18)).toEqual([2, 9, 18]);
    expect(entering('B:W10,18,31:B6', 6, 22)).toBe('6,15,22');
  });

  it('takes a king round to the square that it left', () => {
    expect(entering('B:W9,10,17,18:BK6', 6, 15, 22, 13, 6)).toBe('6,15,22,13,6');
  });

  it.each([
    [CAPTURE, [4], 'mustCapture'],
    [CAPTURE, [11, 16], 'mustCapture'],
    [CAPTURE, [11, 15], 'landBeyond'],
    [OPENING, [1], 'stuck'],
    [OPENING, [22], 'notYours'],
    [OPENING, [11, 19], 'illegal'],
    ['B:W32:B15', [15, 11], 'backwards'],
  ])('in %s, refuses %j as %s', (position, squares, objection) => {
    expect(entering(position, ...squares)).toBe(objection);
  });

  it('reaches every legal move of a random game, and follows each piece through it', () => {
    const line = randomLine(5);
    for (const [ply, { path }] of line.moves.entries()) {
      const position = positionAt(line, ply);
      for (const move of legalMoves(position)) expect(entering(fenOf(position), ...move.path)).toBe(move.path.join());
      const idOn = (at, square) => piecesAfter(cutAt(line, at)).find((piece) => piece.square === square).id;
      expect(idOn(ply + 1, path.at(-1))).toBe(idOn(ply, path[0]));
    }
  });
});

describe('a move that is queued', () => {
  const queued = (position, ...squares) => squares.reduce((path, square) => enqueue(position, path, square), []);

  it('may step or jump wherever the other side’s move could allow it', () => {
    const position = fen('W:W22:B10,11');
    expect([queued(position, 11, 15), queued(position, 11, 18, 25), queued(position, 11, 10)]).toEqual([
      [11, 15],
      [11, 18, 25],
      [10],
    ]);
    expect([queued(position, 11, 7), queued(position, 11, 15, 18), queued(position, 22)]).toEqual([[], [], []]);
  });

  it('is played if it is legal, and finished if its jump has only one way to go', () => {
    expect(queuedMove(fen('B:W18,27:B14'), [14, 23]).path).toEqual([14, 23, 32]);
    expect(queuedMove(fen('B:W30:B14'), [14, 17]).path).toEqual([14, 17]);
  });

  it('is dropped if a capture has become due, or its jump forks', () => {
    expect([queuedMove(fen('B:W18:B14'), [14, 17]), queuedMove(fen('B:W18,26,27:B14'), [14, 23])]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
