import { type HullId, type Prices, pricesOf } from './arsenal/hulls';
import type { Grid } from './grid';

export const MIN_BOARD_SIDE = 2;
export const MAX_BOARD_SIDE = 20;
export const MAX_SHIP_SIZE = 10;
export const MAX_SHIPS = 40;

/** In free play, for a whole fleet. */
export const MAX_FREE_CELLS = 30;
export const MAX_BUDGET = 1_000;
export const MAX_RELOAD = 10;

export const FLEETS = ['fixed', 'free', 'bought'] as const;
export const TURN_ORDERS = ['simultaneous', 'alternate', 'streak'] as const;
/** In a hunt only the owner fires. No other game can be given this. */
export const SOLO = 'solo';
export const SPACINGS = ['apart', 'touching'] as const;

/** `[[size, count], ...]` */
export type FleetList = [size: number, count: number][];

export function countShips(ships: FleetList): number {
  return ships.reduce((total, [, count]) => total + count, 0);
}

/** One size for each ship, largest first. */
export function sizesOf(ships: FleetList): number[] {
  return ships.flatMap(([size, count]) => Array<number>(count).fill(size)).sort((a, b) => b - a);
}

export function listOf(sizes: readonly number[]): FleetList {
  return mergeShips(sizes.map((size) => [size, 1]));
}

/** The one way to write a fleet: each size once, largest first, none with a count of 0. */
export function mergeShips(ships: FleetList): FleetList {
  const counts = new Map<number, number>();
  for (const [size, count] of ships) counts.set(size, (counts.get(size) ?? 0) + count);
  return [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => b - a);
}

/** The rules of one game. docs/rules.md explains each field. The prices are there only for a bought fleet. */
export interface Ruleset extends Grid, Partial<Prices> {
  readonly fleet: (typeof FLEETS)[number];
  readonly ships: FleetList;
  readonly spacing: (typeof SPACINGS)[number];
  readonly turns: (typeof TURN_ORDERS)[number] | typeof SOLO;
  readonly salvo: boolean;
  readonly namesHits: boolean;
}

export type BoardRules = Pick<Ruleset, 'width' | 'height' | 'spacing'>;

/** All that decides where one side's ships can lie. A bought fleet has `hulls`, and no `ships`. */
export interface LayoutRules extends BoardRules, Pick<Ruleset, 'ships'> {
  readonly hulls?: readonly HullId[];
}

export function allowsSalvo({ fleet, turns }: Ruleset): boolean {
  return fleet === 'fixed' && turns !== 'streak';
}

/** These rules, less the options that do not go with their kind of fleet or their turn order. */
export function normaliseRules(choices: Ruleset): Ruleset {
  const { width, height, spacing, fleet, turns, namesHits } = choices;
  const ships = fleet === 'fixed' ? choices.ships : [];
  const rules = {
    width,
    height,
    spacing,
    fleet,
    ships,
    turns,
    namesHits,
    salvo: choices.salvo && allowsSalvo(choices),
  };
  return fleet === 'bought' ? { ...rules, ...pricesOf(choices), turns: 'simultaneous' } : rules;
}
