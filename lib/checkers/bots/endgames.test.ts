import { describe, expect, it } from 'vitest';
import { range } from '../../arrays';
import { pick, shuffled } from '../../random';
import { fen, played } from '../../testing/checkers';
import { endgames, engines } from '../../testing/engine';
import { seeded, seededContext } from '../../testing/seeded';
import { endOf } from '../endings';
import { positionAt } from '../line';
import { sidesOf } from '../movegen';
import { legalMoves } from '../moves';
import { COLOURS, CROWNING_ROW } from '../position';
import { bitboardOf, SQUARES } from '../squares';
import { perfectPlay } from './perfect-play';
import { retrogradeSolver } from './retrograde';

const outcomeOf = (position) => endgames.outcomeOf(...sidesOf(position));

function randomEnding(seed, pieces) {
  const random = seeded(seed);
  const squares = shuffled(random, SQUARES).slice(0, pieces);
  const blacks = pick(random, range(pieces).slice(1));
  const [black, white] = [squares.slice(0, blacks), squares.slice(blacks)].map(bitboardOf);
  const crowned = bitboardOf(squares.filter(() => random() < 0.5));
  const kings = crowned | (black & CROWNING_ROW.black) | (white & CROWNING_ROW.white);
  return { black, white, kings, turn: pick(random, COLOURS), variant: 'english' };
}

describe('the tables', () => {
  it('give a position the best outcome that one of its moves leads to', () => {
    for (const position of range(20_000).map((seed) => randomEnding(seed, 2 + (seed % 3)))) {
      const best = Math.max(-1, ...legalMoves(position).map(({ after }) => 0 - outcomeOf(after)));
      expect(outcomeOf(position)).toBe(best);
    }
  });

  it('agree with a new retrograde analysis', () => {
    const solve = retrogradeSolver();
    const positions = range(2_000).map((seed) => randomEnding(seed, 3));
    expect(positions.map((position) => solve(...sidesOf(position)))).toEqual(positions.map(outcomeOf));
  });

  it.each([
    ['W:WK19,K23:B12,K28', 1],
    ['B:WK18:BK4', -1],
    ['B:WK32:BK1', 0],
  ])('know that %s is worth %i', (position, outcome) => {
    expect(outcomeOf(fen(position))).toBe(outcome);
  });
});

describe('the Admiral', () => {
  /** The other side holds out as long as it can. */
  function winnerOf(line, checks) {
    const { turn } = positionAt(line);
    while (!endOf(line)) {
      const isOwn = positionAt(line).turn === turn;
      const context = seededContext(line.moves.length, checks);
      line.moves.push(isOwn ? engines.chooseMove(line, 'admiral', context) : perfectPlay(line, endgames).best[0]);
    }
    return endOf(line).winner;
  }

  it.each([0, 100])('wins First Position, with time for %i thousand positions a move', (checks) => {
    expect(winnerOf(played('', fen('W:WK19,K23:B12,K28')), checks)).toBe('white');
  });

  it('wins every ending that the tables call won', () => {
    const won = range(150)
      .map((seed) => randomEnding(seed, 4))
      .filter((position) => outcomeOf(position) === 1);
    expect(won.length).toBeGreaterThan(40);
    expect(won.map((start) => winnerOf({ start, moves: [] }, 5))).toEqual(won.map(({ turn }) => turn));
  });

  it('gives the loser no chance to bring a position up a third time', () => {
    const line = played('1-6 32-28 6-1 28-32 1-6 32-28 6-1 28-32', fen('B:WK32:BK1,K2'));
    const { sound } = perfectPlay({ ...line, moves: line.moves.slice(0, 6) }, endgames);
    expect(sound.map(({ path }) => path.join('-')).sort()).toEqual(['2-7', '6-10', '6-9']);
  });

  it('knows when the 40-move rule has spoilt a win, and wins until then', () => {
    const line = played('', fen('B:WK32:BK1,K2'));
    const lastWon = () => perfectPlay(line, endgames).outcome === 1;
    const random = seeded(1);
    const waitingMove = () =>
      shuffled(random, legalMoves(positionAt(line))).find((move) => {
        const isCalm = !legalMoves(move.after)[0]?.taken && outcomeOf(move.after) === -outcomeOf(positionAt(line));
        return isCalm && !endOf({ ...line, moves: [...line.moves, move] });
      });
    while (lastWon()) for (let ply = 0; ply < 2; ply++) line.moves.push(waitingMove());
    expect(line.moves.length).toBeGreaterThan(40);
    expect([outcomeOf(positionAt(line)), perfectPlay(line, endgames).outcome]).toEqual([1, 0]);
    expect(winnerOf({ ...line, moves: line.moves.slice(0, -2) }, 5)).toBe('black');
  });
});
