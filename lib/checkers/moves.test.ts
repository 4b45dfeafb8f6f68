import { describe, expect, it } from 'vitest';
import { pick } from '../random';
import { fen, FORK, played } from '../testing/checkers';
import { seeded } from '../testing/seeded';
import { fenOf, readFen } from './fen';
import { endOf } from './endings';
import { cutAt, positionAt } from './line';
import { perft } from './movegen';
import { checkMove, legalMoves } from './moves';
import { squaresIn } from './pdn/notation';
import { samePosition } from './position';
import { holds } from './squares';

const pathsFrom = (position) =>
  legalMoves(fen(position))
    .map(({ path }) => path.join(' '))
    .sort();

// The counts for the start are Aart Bik's.
it.each([
  ['B:W21-32:B1-12', [7, 49, 302, 1469, 7361, 36768, 179740, 845931]],
  ['B:W6,7,14,15,29,32:BK2,4', [2, 6, 18, 54, 252, 840, 3780, 12394, 54960]],
  ['B:W26,27,K4,21:B22,1,5', [1, 4, 10, 40, 202, 869, 4297, 20020, 103107]],
  ['B:W14,15,18,21,22,23,30:B6,7,8,10,12,13', [2, 7, 37, 135, 600, 2029, 8725, 31230]],
  ['B:W18,24,27,28,K10,K15:B12,16,20,K22,K25,K29', [5, 38, 178, 1378, 5836, 40745, 197933]],
])('counts the move sequences from %s', (position, counts) => {
  expect(counts.map((_, depth) => perft(fen(position), depth + 1))).toEqual(counts);
  const throughTheGame = (from, depth) =>
    depth === 0 ? 1 : legalMoves(from).reduce((total, { after }) => total + throughTheGame(after, depth - 1), 0);
  expect(throughTheGame(fen(position), 5)).toBe(counts[4]);
});

it('lets a king go round either way, and land where it began', () => {
  expect(pathsFrom('B:W6,7,14,15:BK2')).toEqual(['2 11 18 9 2', '2 9 18 11 2']);
  expect(fenOf(checkMove(fen('B:W6,7,14,15:BK2'), [2, 2]).value.after)).toBe('W:W:BK2');
});

it('ends a move with the crowning', () => {
  expect(fenOf(positionAt(played('22x31', fen('B:W26,27:B22'))))).toBe('W:W27:BK31');
});

it('lets the player choose the smaller capture', () => {
  expect(pathsFrom('B:W9,10,18:B6')).toEqual(['6 13', '6 15 22']);
});

it.each([
  ['1-5', 'must_capture'],
  ['6x15', 'capture_unfinished'],
  ['6x22', 'ambiguous_move'],
  ['31-27', 'no_piece'],
  ['6-33', 'no_such_square'],
])('refuses %s as %s', (move, code) => {
  expect(checkMove(fen(FORK), squaresIn(move)).code).toBe(code);
});

it('keeps men from going backwards', () => {
  expect(checkMove(fen('B:W32:B14'), [14, 10]).code).toBe('illegal_move');
  expect(pathsFrom('B:W10:B14')).toEqual(['14 17', '14 18']);
});

describe('the end', () => {
  it('is a loss for a side that cannot move', () => {
    expect(endOf(played('', fen('B:W8,11:B4')))).toEqual({ by: 'blocked', winner: 'white' });
  });

  it('is a draw when a position comes a third time', () => {
    const line = played('1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32', fen('B:WK32:BK1'));
    expect([endOf(cutAt(line, 7)), endOf(line)?.by]).toEqual([null, 'repetition']);
  });

  it('is a draw after 80 plies with no capture and no man moved', () => {
    const line = played('4-8', fen('B:WK31,K32:BK1,K2,4'));
    const staysOnItsSide = ({ path: [from, to], after }) =>
      holds(positionAt(line).kings, from) && (after.turn === 'white' ? to <= 12 : to >= 21);
    while (!endOf(line)) {
      const isNew = ({ after }) => !line.moves.some((move) => samePosition(move.after, after));
      line.moves.push(
        pick(seeded(line.moves.length), legalMoves(positionAt(line)).filter(staysOnItsSide).filter(isNew)),
      );
    }
    expect([line.moves.length, endOf(line).by]).toEqual([81, 'quiet']);
  });
});

describe('a FEN', () => {
  it.each(['W:WK3,21,22:B5', 'w:B5:W21-22, K3.', '"W:WK3,21,22:B05:H0:F12"'])('is read from %s', (text) => {
    expect(fenOf(fen(text))).toBe('W:WK3,21,22:B5');
  });

  it.each([
    ['B:W:B', 'fen_empty'],
    ['B:W3:B5', 'fen_uncrowned'],
    ['B:W9:B9', 'fen_square_twice'],
    ['W:W31-50:B1-20', 'no_such_square'],
    ['B:W21:W22', 'fen_malformed'],
    ['B:W22-21:B1', 'fen_malformed'],
  ])('is refused for %s', (text, code) => {
    expect(readFen(text).code).toBe(code);
  });
});
