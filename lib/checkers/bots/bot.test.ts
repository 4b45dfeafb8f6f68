import { expect, it } from 'vitest';
import { LEVELS } from '../../bot';
import { fen, played, randomLine } from '../../testing/checkers';
import { seededContext } from '../../testing/seeded';
import { cutAt, endOf } from '../line';
import { legalMoves } from '../moves';
import { START } from '../position';
import { bitboardOf, squaresOf } from '../squares';
import { chooseMove, freshSearch, iterativeDeepening } from './bot';
import { evaluate, taper, WEIGHTS } from './evaluate';
import { WIN } from './search';

const opinionOf = (line, thinking) => iterativeDeepening(freshSearch(), line, seededContext(1), thinking);

it('gives up one man to take two', () => {
  const line = played('14-17 21x14 10x17x26', fen('B:W21,22,28,32:B7,10,13,14'));
  expect(opinionOf(cutAt(line, 0), { depth: 6 }).move).toEqual(line.moves[0]);
});

it('finds the shortest win, and knows that it is one', () => {
  expect(opinionOf(played('', fen('B:W12:BK3,K1')), { depth: 8 }).score).toBe(WIN - 3);
});

it('takes a repetition when it is behind, and shuns one when it is ahead', () => {
  const line = played('18-14 32-28 14-18 28-32 18-14 32-28 14-18', fen('B:WK32:BK18,K1,K2'));
  expect(opinionOf(line, { depth: 4 })).toMatchObject({ move: { path: [28, 32] }, score: expect.closeTo(0) });
  expect(opinionOf(cutAt(line, 6), { depth: 4 }).move.path).not.toEqual([14, 18]);
});

it('wins with two kings against one in the double corner', () => {
  const line = played('', fen('B:WK32:BK1,K2'));
  while (!endOf(line)) line.moves.push(chooseMove(line, 'admiral', seededContext(1, 100)));
  expect(endOf(line).winner).toBe('black');
});

it('values a position the same from either side of the board', () => {
  const turned = (board) => bitboardOf(squaresOf(board).map((square) => 33 - square));
  const weights = taper(WEIGHTS);
  for (const { after } of randomLine(1).moves.slice(0, -1)) {
    const sides = [after.black, after.white, after.kings];
    expect(evaluate(...sides.map(turned), 2, weights)).toBeCloseTo(evaluate(...sides, 0, weights));
  }
});

it.each(LEVELS)('the %s varies its openings, and moves even with no time at all', (level) => {
  const replies = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) =>
    chooseMove(played(''), level, seededContext(seed, 20)).path.join(),
  );
  expect(new Set(replies).size).toBeGreaterThan(1);
  expect(legalMoves(START)).toContainEqual(chooseMove(played(''), level, seededContext(0, 0)));
});
