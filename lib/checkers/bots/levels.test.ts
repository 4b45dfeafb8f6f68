import { expect, it } from 'vitest';
import { range } from '../../arrays';
import { LEVELS } from '../../levels';
import { fen, played } from '../../testing/checkers';
import { engines } from '../../testing/engine';
import { seededContext } from '../../testing/seeded';
import { endOf } from '../endings';
import { positionAt } from '../line';
import { legalMoves } from '../moves';
import { START } from '../position';

it.each(LEVELS)('the %s varies its openings, and moves even with no time at all', (level) => {
  const replies = range(12).map((seed) => engines.chooseMove(played(''), level, seededContext(seed, 20)).path.join());
  expect(new Set(replies).size).toBeGreaterThan(1);
  expect(legalMoves(START)).toContainEqual(engines.chooseMove(played(''), level, seededContext(0, 0)));
});

it('leaves a piece to be taken only at the lowest levels', () => {
  // 14-17 and 14-18 each lose the man for nothing.
  const line = played('', fen('B:W21,22,23,25,26,27:B1,2,3,4,12,14'));
  const losses = (level) =>
    range(200).filter((seed) => engines.chooseMove(line, level, seededContext(seed, 5)).path[0] === 14).length;
  expect(losses('cadet')).toBeGreaterThan(losses('lieutenant'));
  expect(losses('commodore')).toBe(0);
});

it('plays a lower level the same, whatever the Admiral has worked out', () => {
  const line = played('11-15 23-19');
  const choices = () => range(20).map((seed) => engines.chooseMove(line, 'commodore', seededContext(seed)).path);
  const before = choices();
  engines.chooseMove(line, 'admiral', seededContext(0, 200));
  expect(choices()).toEqual(before);
});

it('has the Captain finish off a lone king', () => {
  const winners = range(10).map((seed) => {
    const [line, context] = [played('', fen('B:WK32:BK1,K2,K3')), seededContext(seed)];
    while (!endOf(line))
      line.moves.push(engines.chooseMove(line, positionAt(line).turn === 'black' ? 'captain' : 'lieutenant', context));
    return endOf(line).winner;
  });
  expect(winners).toEqual(Array(10).fill('black'));
});
