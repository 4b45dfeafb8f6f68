import { footprintOf, type Aim } from './arsenal/footprint';
import { isTarget, markAt, plot, type Chart } from './chart';
import type { Strike } from './events';
import type { Cell } from './grid';
import { kindIn } from './manifest';
import type { Ruleset, LayoutRules } from './ruleset';
import { covers, type Ship } from './ship';

type FiringRules = LayoutRules & Pick<Ruleset, 'namesHits'>;

/** A side that is being fired at. */
export interface Target {
  readonly fleet: readonly Ship[] | null;
  readonly chart: Chart;
}

function shipOn({ fleet }: Target, cell: Cell): Ship | undefined {
  return fleet?.find((ship) => covers(ship, cell));
}

/** What shots at these cells do, one after another. They are all different, and none is known. */
export function strikesOn(target: Target, cells: readonly Cell[]): Strike[] {
  return cells.map(({ x, y }, index) => {
    const ship = shipOn(target, { x, y });
    if (!ship) return { x, y, result: 'miss' };
    const landed = cells.slice(0, index + 1);
    const isStruck = (cell: Cell): boolean => markAt(target.chart, cell) === 'hit' || covers(landed, cell);
    return ship.every(isStruck) ? { x, y, result: 'sink', wreck: ship } : { x, y, result: 'hit' };
  });
}

function withNames(rules: FiringRules, target: Target, strikes: readonly Strike[]): Strike[] {
  const named = target.chart.identified.flatMap(({ hits: [hit] }) => (hit ? [shipOn(target, hit)] : []));
  return strikes.map((strike) => {
    const ship = shipOn(target, strike);
    if (!ship || (strike.result !== 'hit' && strike.result !== 'sink')) return strike;
    if (!named.includes(ship)) named.push(ship);
    const kind = kindIn(rules, ship);
    const sisters = named.filter((other) => other && kindIn(rules, other) === kind);
    return { ...strike, ship: { kind, ordinal: sisters.indexOf(ship) } };
  });
}

function cellsUnder(chart: Chart, aims: readonly Aim[]): Cell[] {
  return aims.flatMap((aim) => footprintOf(chart, aim)).filter((cell, at, all) => !covers(all.slice(0, at), cell));
}

/** All that one side's fire makes known. Shells and torpedoes land first, and sonar tells of what they leave unknown. */
export function resultsOf(rules: FiringRules, target: Target, aims: readonly Aim[]): Strike[] {
  const { chart } = target;
  const sonars = aims.filter(({ weapon }) => weapon === 'sonar');
  const struck = cellsUnder(
    chart,
    aims.filter((aim) => !sonars.includes(aim)),
  ).filter((cell) => isTarget(markAt(chart, cell)));
  const strikes = rules.namesHits ? withNames(rules, target, strikesOn(target, struck)) : strikesOn(target, struck);
  if (sonars.length === 0) return strikes;

  const after = plot(chart, strikes, rules.spacing);
  const sounded = cellsUnder(chart, sonars).filter((cell) => markAt(after, cell) === 'unknown');
  return [
    ...strikes,
    ...sounded.map((cell): Strike => ({ ...cell, result: shipOn(target, cell) ? 'contact' : 'water' })),
  ];
}

export function isDamage({ result }: Strike): boolean {
  return result === 'hit' || result === 'sink';
}
