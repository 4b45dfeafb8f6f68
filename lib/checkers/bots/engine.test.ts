import { describe, expect, it } from 'vitest';
import { range } from '../../arrays';
import { fen, played, randomLine } from '../../testing/checkers';
import { code, engines } from '../../testing/engine';
import { seededContext } from '../../testing/seeded';
import { endOf } from '../endings';
import { cutAt, positionAt } from '../line';
import { perft } from '../movegen';
import { legalMoves } from '../moves';
import { otherColour, START } from '../position';
import { turnedRound } from '../squares';
import { MAN, TABLE_WIN, WIN } from './scores';
import { AlphaBeta } from './search';

const opinionOf = (line, depth, hasTables = false) =>
  engines.fresh(hasTables).analyse(line, seededContext(1), { depth });

describe('the search', () => {
  it('finds the moves that the rules allow', () => {
    const search = new AlphaBeta(code, 12);
    const circular = fen('B:W6,7,14,15,22,23:BK2');
    const reached = range(20).flatMap((seed) => randomLine(seed).moves.map(({ after }) => after));
    for (const position of [START, circular, ...reached]) expect(search.perft(position, 4)).toBe(perft(position, 4));
  });

  it('gives up one man to take two', () => {
    const line = played('14-17 21x14 10x17x26', fen('B:W21,22,28,32:B7,10,13,14'));
    expect(opinionOf(cutAt(line, 0), 6).move).toEqual(line.moves[0]);
  });

  it('finds the shortest win, and knows that it is one', () => {
    expect(opinionOf(played('', fen('B:W12:BK3,K1')), 8)).toMatchObject({ score: WIN - 3, known: 1 });
  });

  it('knows a game that an exchange takes into the tables, from both sides', () => {
    const line = played('14-17', fen('B:W21,22,32:B7,10,13,14'));
    expect(opinionOf(cutAt(line, 0), 6, true)).toMatchObject({ score: expect.closeTo(TABLE_WIN, -2), known: 1 });
    expect(opinionOf(line, 6, true).known).toBe(-1);
    expect(opinionOf(played(''), 6, true).known).toBeNull();
  });

  it('takes a repetition when it is behind, and shuns one when it is ahead', () => {
    const line = played('18-14 32-28 14-18 28-32 18-14 32-28 14-18', fen('B:WK32:BK18,K1,K2'));
    expect(opinionOf(line, 4)).toMatchObject({ move: { path: [28, 32] }, score: 0 });
    expect(opinionOf(cutAt(line, 6), 4).move.path).not.toEqual([14, 18]);
  });

  it('needs fewer positions for a move that it has looked at in an earlier search', () => {
    const search = new AlphaBeta(code, 18);
    const line = played('11-15 23-19');
    const nodes = range(2).map(() => {
      search.begin(line, () => 0, null);
      search.scoreOf(legalMoves(positionAt(line))[0], 12, -1, 0);
      return search.nodes;
    });
    expect(nodes[1]).toBeLessThan(nodes[0] / 10);
  });

  it.each([
    ['three kings against two in the double corners', 'B:WK1,K32:BK14,K18,K19'],
    ['four kings against two', 'B:WK1,K5:BK29,K30,K31,K32'],
  ])('wins with %s', (_, position) => {
    const line = played('', fen(position));
    engines.full.forget();
    while (!endOf(line)) line.moves.push(engines.chooseMove(line, 'admiral', seededContext(1, 300)));
    expect(endOf(line).winner).toBe('black');
  });
});

describe('the evaluation', () => {
  const search = new AlphaBeta(code, 12);
  const worthOf = (after) => -search.scoreOf({ after }, 0, -WIN, WIN);

  it('is the same from either side of the board', () => {
    for (const { after } of randomLine(1).moves.slice(0, -1)) {
      const [white, black, kings] = [after.black, after.white, after.kings].map(turnedRound);
      expect(worthOf({ black, white, kings, turn: otherColour(after.turn) })).toBe(worthOf(after));
    }
  });

  it('takes the start to be level, and an extra man to be worth about one', () => {
    expect(Math.abs(worthOf(START))).toBeLessThan(MAN / 5);
    expect(worthOf(fen('B:W21-23,25-32:B1-12')) / MAN).toBeCloseTo(1, 0);
  });
});
