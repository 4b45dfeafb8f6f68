import { describe, expect, it } from 'vitest';
import { at, Battle, fleet, rules, STANDARD } from '../testing/battles';
import { rulesetSchema } from './requests';
import { normaliseRules } from './ruleset';
import { firstTurn } from './shots';

const SHIPS = fleet('A1-3', 'A3-3', 'E5-1');
const battleOf = (more) => Battle.between(rules(5, 5, [3, 3, 1], 'touching', more), SHIPS, SHIPS);
const turnIn = (battle) => `${battle.view('guest').round} ${battle.view('guest').awaiting}`;

it('alternates from the owner, hit or miss, each shot a round', () => {
  const battle = battleOf({ turns: 'alternate' });
  expect(battle.fire('player', 'A1')).toBe('not_your_turn');
  expect(battle.fire('owner', 'A1')).toBe('hit');
  expect(turnIn(battle)).toBe('2 player');
  expect(battle.fire('owner', 'B1')).toBe('not_your_turn');
  expect(battle.fire('player', 'E1')).toBe('miss');
  expect(turnIn(battle)).toBe('3 owner');
});

it('lets a hit or a sinking keep the turn in a streak', () => {
  const battle = battleOf({ turns: 'streak' });
  expect(['A1', 'E5', 'E1'].map((cell) => `${battle.fire('owner', cell)} ${turnIn(battle)}`)).toEqual([
    'hit 2 owner',
    'sink 3 owner',
    'miss 4 player',
  ]);
});

it('swaps the starter with each rematch', () => {
  expect([0, 1, 2].map((rematches) => firstTurn('alternate', rematches))).toEqual(['owner', 'player', 'owner']);
  expect(firstTurn('simultaneous', 1)).toBeNull();
});

describe('a salvo', () => {
  it('is accepted or refused whole', () => {
    const battle = battleOf({ salvo: true });
    battle.round(['E1', 'E2', 'E3'], ['E1', 'E2', 'E3']);
    const seq = battle.room.seq;
    expect(battle.fire('owner', ['A1', 'B1'])).toBe('wrong_shot_count');
    expect(battle.fire('owner', ['A1', 'B1', 'C1', 'D1'])).toBe('wrong_shot_count');
    expect(battle.fire('owner', ['A1', 'B1', 'A1'])).toBe('repeated_cell');
    expect(battle.fire('owner', ['A1', 'B1', 'E1'])).toBe('known_cell');
    expect(battle.fire('owner', ['A1', 'B1', { ...at('C1'), weapon: 'sonar' }])).toBe('shells_only');
    expect(battle.room.seq).toBe(seq);
  });

  it('has a shot for each ship afloat at the start of the round', () => {
    const battle = battleOf({ salvo: true });
    battle.fire('owner', ['A1', 'B1', 'C1']);
    expect(battle.fire('player', ['E1', 'E2', 'E3'])).toBe('miss');
    expect(battle.fire('player', ['D1', 'D2', 'D3'])).toBe('wrong_shot_count');
    expect(battle.fire('player', ['D1', 'D2'])).toBe('pending');
  });

  it('shrinks to the cells that are left', () => {
    const ships = fleet('A1-1', 'B1-1', 'A2-1');
    const battle = Battle.between(rules(2, 2, [1, 1, 1], 'touching', { salvo: true }), ships, ships);
    battle.round(['A1', 'B1', 'B2'], ['A1', 'B1', 'B2']);
    expect(battle.round('A2', 'A2')).toBe('sink');
    expect(battle.view('guest').ending).toBe('draw');
  });
});

it('names hits in the order in which the ships are found, and otherwise not at all', () => {
  const named = (namesHits) => {
    const battle = battleOf({ turns: 'streak', namesHits });
    for (const cell of ['A3', 'A1', 'B3']) battle.fire('owner', cell);
    return battle.view('owner').history.map(({ owner: [strike] }) => strike.ship?.ordinal);
  };
  expect(named(true)).toEqual([0, 1, 0]);
  expect(named(false)).toEqual([undefined, undefined, undefined]);
});

it('takes any straight ships of up to 30 cells in free play, and tells their sizes only once play begins', () => {
  const battle = new Battle(rules(10, 10, [], 'apart', { fleet: 'free', turns: 'streak' }));
  expect(battle.place('owner', [])).toBe('ship_count');
  expect(battle.place('owner', fleet('A1-10', 'A3-10', 'A5-10', 'A7-1'))).toBe('too_many_cells');
  expect(battle.place('owner', fleet('A1-10', 'A3-10', 'A5-10'))).toBe('ok');
  expect(battle.view('player').table.manifests.owner).toEqual([]);
  battle.place('player', fleet('A1-1'));
  expect(battle.view('guest').table.manifests).toEqual({ owner: [10, 10, 10], player: [1] });
});

it('drops the options that do not go together, and keeps the rest', () => {
  const choices = { ...STANDARD, salvo: true, namesHits: true, turns: 'alternate' };
  expect(normaliseRules(choices)).toEqual(choices);
  expect(normaliseRules({ ...choices, turns: 'streak' })).toMatchObject({ salvo: false, turns: 'streak' });
  const bought = normaliseRules({ ...choices, fleet: 'bought' });
  expect(rulesetSchema.parse(bought)).toMatchObject({
    ships: [],
    salvo: false,
    turns: 'simultaneous',
    namesHits: true,
  });
  expect(rulesetSchema.safeParse({ ...choices, turns: 'streak' }).error.message).toContain('no streak');
});
