import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ARSENAL, at, Battle, fleet, hull, HULLS_OF_EACH_WEAPON, shuffledFleet } from '../../testing/battles';
import { seeded } from '../../testing/seeded';
import { checkFleet } from '../fleet';
import { refitted } from '../fleet-editing';
import { cellName } from '../grid';
import { MAX_BUDGET, SPACINGS } from '../ruleset';
import { shipAt } from '../ship';
import { leastBudget } from './hulls';
import { PLAN_IDS, readyMade } from './preset-fleets';

const [GUN, SONAR, TORPEDO] = [0, 1, 2];
const order = (ship, cell, more = {}) => ({ ship, ...at(cell), ...more });
const torpedo = (cell, direction) => order(TORPEDO, cell, { direction });
const begun = () => Battle.between(ARSENAL, HULLS_OF_EACH_WEAPON, HULLS_OF_EACH_WEAPON);
const lastFire = (battle, round) =>
  battle.view('guest').history[round - 1].owner.map((strike) => `${cellName(strike)} ${strike.result}`);

describe('buying', () => {
  it('refuses a fleet over the budget, or of straight ships', () => {
    const battle = new Battle(ARSENAL);
    const darts = ['A1', 'A3', 'A5', 'A7', 'A9'].map((cell) => hull('dart', cell));
    expect(battle.place('owner', darts)).toBe('over_budget');
    expect(battle.place('owner', fleet('A1-2'))).toBe('hulls_needed');
    expect(battle.place('owner', darts.slice(1))).toBe('ok');
  });

  it('mirrors a hull and then turns it clockwise', () => {
    const cellsOf = (...lie) =>
      shipAt(hull('raider', 'A1', ...lie))
        .map(cellName)
        .join(' ');
    expect([cellsOf(0), cellsOf(0, true), cellsOf(1), cellsOf(1, true)]).toEqual([
      'A1 B1 C1 A2',
      'A1 B1 C1 C2',
      'A1 B1 B2 B3',
      'B1 B2 A3 B3',
    ]);
  });

  it('has ready-made fleets that can be placed on any board, within any budget', () => {
    const side = fc.integer({ min: 2, max: 20 });
    const budget = fc.integer({ min: leastBudget({}), max: MAX_BUDGET });
    const settings = fc.record({ width: side, height: side, budget, spacing: fc.constantFrom(...SPACINGS) });
    fc.assert(
      fc.property(settings, fc.constantFrom(...PLAN_IDS), (chosen, plan) => {
        const ruleset = { ...ARSENAL, ...chosen };
        expect(checkFleet(ruleset, shuffledFleet(ruleset, 1, readyMade(ruleset, plan))).ok).toBe(true);
      }),
    );
  });

  it('leaves the ships that stay where they lie', () => {
    const refit = refitted(ARSENAL, HULLS_OF_EACH_WEAPON, ['dart', 'cutter', 'barge'], seeded(1));
    expect(refit).toMatchObject([hull('cutter', 'A1'), hull('dart', 'A6'), { hull: 'barge' }]);
    expect(checkFleet(ARSENAL, refit).ok).toBe(true);
  });
});

describe('weapons', () => {
  it('runs a torpedo through what it hits, and cuts it off at the edge', () => {
    const battle = begun();
    battle.round(torpedo('A3', 'up'), order(GUN, 'L12'));
    expect(lastFire(battle, 1)).toEqual(['A3 hit', 'A2 miss', 'A1 hit']);
  });

  it('has sonar do no damage, and leave what it finds to be shot', () => {
    const battle = begun();
    battle.round(order(SONAR, 'B2'), order(GUN, 'L12'));
    expect(lastFire(battle, 1).sort()).toEqual(['A2 water', 'B1 contact', 'B2 water', 'B3 contact', 'C2 water']);
    expect(battle.fire('owner', order(GUN, 'B2'))).toBe('known_cell');
    expect(battle.fire('owner', order(GUN, 'B1'))).toBe('pending');
  });

  it('reloads a ship for as long as its own weapon takes, even after a shell', () => {
    const battle = begun();
    battle.round([order(GUN, 'L1'), order(TORPEDO, 'L2', { weapon: 'shell' })], order(GUN, 'L12'));
    const { shell, torpedo: slowest } = ARSENAL.reloads;
    expect(battle.view('owner').table.reloads).toEqual([shell - 1, 0, slowest - 1]);
    expect(battle.fire('owner', torpedo('F6', 'right'))).toBe('ship_reloading');
  });

  it('passes for a side with nothing loaded, and plays through rounds in which neither has', () => {
    const everything = [order(GUN, 'L1'), order(SONAR, 'J4'), torpedo('F9', 'right')];
    const one = begun();
    one.round(everything, order(GUN, 'L12'));
    expect(one.view('guest')).toMatchObject({ round: 2, awaiting: ['player'] });
    expect(one.fire('owner', 'L5')).toBe('all_reloading');

    const both = begun();
    both.round(everything, everything);
    expect(both.view('guest')).toMatchObject({ round: 1 + ARSENAL.reloads.shell, awaiting: ['owner', 'player'] });
  });

  it('silences a sunk ship', () => {
    const battle = begun();
    battle.round(order(GUN, 'L1'), torpedo('A6', 'right'));
    expect(battle.fire('owner', torpedo('F6', 'right'))).toBe('ship_sunk');
  });

  it.each([
    ['no_orders', []],
    ['no_such_ship', [order(3, 'A1')]],
    ['ship_ordered_twice', [order(GUN, 'A1'), order(GUN, 'B1')]],
    ['wrong_weapon', [order(GUN, 'A1', { weapon: 'sonar' })]],
    ['no_direction', [order(GUN, 'A1'), order(TORPEDO, 'B1')]],
    ['off_board', [order(SONAR, 'M1')]],
    ['none_loaded', ['A1', 'B1', 'C1', 'D1']],
  ])('refuses the whole round for %s', (code, orders) => {
    const battle = begun();
    expect(battle.fire('owner', orders)).toBe(code);
    expect(battle.view('owner').table.orders).toBeNull();
  });

  it('finds ships for orders that name none, in whatever order they come', () => {
    const orders = [at('L1'), at('L2'), { ...at('F6'), weapon: 'sonar' }];
    expect(begun().fire('owner', orders)).toBe('pending');
  });

  it('refuses a footprint that covers only known cells', () => {
    const battle = begun();
    battle.round(order(SONAR, 'L12'), order(GUN, 'L12'));
    expect(battle.fire('owner', torpedo('K12', 'right'))).toBe('known_footprint');
  });
});
