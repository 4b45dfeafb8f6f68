import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { opponentOf, SEATS } from '../seat';
import { at, Battle, fleet, randomBattles, rules } from '../testing/battles';
import { markAt } from './chart';
import { allCells, cellName, sameCell } from './grid';
import { shipAt } from './ship';

const SHIPS = fleet('A1-2', 'E5-1');
const battle = (spacing = 'apart') => Battle.between(rules(5, 5, [2, 1], spacing), SHIPS, SHIPS);

describe('a round', () => {
  it('tells nobody a result until both have fired', () => {
    const game = battle();
    expect(game.fire('owner', 'A1')).toBe('pending');
    expect(game.view('owner').history).toEqual([]);
    expect(game.view('player')).toMatchObject({ round: 1, awaiting: ['player'], table: { orders: null } });

    expect(game.fire('player', 'C3')).toBe('miss');
    expect(game.view('guest')).toMatchObject({
      round: 2,
      history: [{ round: 1, owner: [{ x: 0, y: 0, result: 'hit' }], player: [{ x: 2, y: 2, result: 'miss' }] }],
    });
  });

  it('shows the cells of a sunk ship, and the water around it where ships lie apart', () => {
    const waterAfterSinking = (spacing) => {
      const game = battle(spacing);
      game.round('A1', 'C3');
      game.round('B1', 'C4');
      expect(game.view('owner').history[1].owner).toEqual([
        { ...at('B1'), result: 'sink', wreck: [at('A1'), at('B1')] },
      ]);
      const chart = game.target('owner');
      return allCells(chart)
        .filter((cell) => markAt(chart, cell) === 'water')
        .map(cellName);
    };
    expect(waterAfterSinking('apart')).toEqual(['C1', 'A2', 'B2', 'C2']);
    expect(waterAfterSinking('touching')).toEqual([]);
  });

  it('is a draw when both fleets die in it, and "win" is for an outright win only', () => {
    const drawn = battle();
    drawn.round('A1', 'A1');
    drawn.round('B1', 'B1');
    expect(drawn.round('E5', 'E5')).toBe('sink');
    expect(drawn.view('owner')).toMatchObject({ stage: 'finished', winner: null, ending: 'draw', round: 3 });

    const won = battle();
    won.round('A1', 'A1');
    won.round('B1', 'B1');
    expect(won.round('C4', 'E5')).toBe('win');
    expect(won.view('owner')).toMatchObject({ stage: 'finished', winner: 'player', ending: 'sunk', awaiting: [] });
  });
});

describe('a shot is refused, and changes nothing,', () => {
  it.each([
    ['off the board', (game) => game.fire('owner', { x: 5, y: 0 }), 'off_board'],
    ['before the first column', (game) => game.fire('owner', { x: -1, y: 1 }), 'off_board'],
    ['between cells', (game) => game.fire('owner', { x: 0.5, y: 1 }), 'malformed'],
    ['at a wreck', (game) => game.fire('owner', 'E5'), 'known_cell'],
    ['at water that a wreck showed', (game) => game.fire('owner', 'D4'), 'known_cell'],
    ['for an old round', (game) => game.fire('owner', 'A1', 1), 'wrong_round'],
    ['for a round to come', (game) => game.fire('owner', 'A1', 3), 'wrong_round'],
    ['twice in a round', (game) => game.fire('player', 'A1'), 'already_fired'],
    ['out of turn, whatever else is wrong with it', (game) => game.fire('player', 'Z9'), 'already_fired'],
  ])('%s', (_, shoot, code) => {
    const game = battle();
    game.round('E5', 'C3');
    game.fire('player', 'C4');
    const before = game.room;
    expect(shoot(game)).toBe(code);
    expect(game.room).toBe(before);
  });

  it('before both fleets are placed', () => {
    const game = new Battle(rules(5, 5, [2, 1]));
    game.place('owner', SHIPS);
    expect(game.fire('owner', 'A1')).toBe('not_started');
  });

  it('after the end', () => {
    expect(battle().playOut(1).fire('owner', 'C3')).toBe('game_over');
  });
});

describe('in any game', () => {
  it('every result is true of the fleet, and the game ends in the first round in which a fleet is gone', () => {
    fc.assert(
      fc.property(randomBattles, ({ ruleset, seed, fleets }) => {
        const { history, winner, round } = Battle.between(ruleset, ...fleets)
          .playOut(seed)
          .view('guest');
        const finishedIn = SEATS.map((seat, index) => {
          const ships = fleets[1 - index].map(shipAt);
          const shots = history.map((report) => report[seat][0]);
          const lastHitOn = (ship) =>
            Math.max(...ship.map((cell) => shots.findIndex((shot) => sameCell(shot, cell)) + 1 || Infinity));
          expect(new Set(shots.map(cellName)).size).toBe(shots.length);
          shots.forEach((shot, earlier) => {
            const ship = ships.find((cells) => cells.some((cell) => sameCell(cell, shot)));
            expect(shot.result).toBe(!ship ? 'miss' : lastHitOn(ship) === earlier + 1 ? 'sink' : 'hit');
          });
          return Math.max(...ships.map(lastHitOn));
        });
        expect(round).toBe(Math.min(...finishedIn));
        expect(winner).toBe(finishedIn[0] === finishedIn[1] ? null : SEATS[finishedIn.indexOf(round)]);
      }),
    );
  });

  it('water is never marked over a ship', () => {
    fc.assert(
      fc.property(randomBattles, ({ ruleset, seed, fleets }) => {
        const game = Battle.between(ruleset, ...fleets).playOut(seed);
        for (const seat of SEATS) {
          const marks = game
            .view('guest')
            .table.fleets[seat].flat()
            .map((cell) => markAt(game.target(opponentOf(seat)), cell));
          expect(marks).not.toContain('water');
        }
      }),
    );
  });

  it('it makes no difference who fires first in a round', () => {
    fc.assert(
      fc.property(randomBattles, ({ ruleset, seed, fleets }) => {
        const played = Battle.between(ruleset, ...fleets).playOut(seed);
        const inOrder = Battle.between(ruleset, ...fleets);
        for (const { owner, player } of played.view('guest').history) inOrder.round(owner[0], player[0]);
        expect(inOrder.room.state).toEqual(played.room.state);
      }),
    );
  });
});
