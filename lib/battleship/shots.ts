import { accept, type Refusal, refuse, type Result } from '../refusal';
import { opponentOf, type Seat, SEATS } from '../seat';
import { type Aim, footprintOf } from './arsenal/weapons';
import { type Chart, isTarget, markAt, plot, targetsOn } from './chart';
import type { Order, RoundReport, Strike } from './events';
import { kindIn } from './fleet';
import { type Cell, cellName } from './grid';
import { countShips, type LayoutRules, type Ruleset, SOLO } from './ruleset';
import { covers, type Ship } from './ship';

export function refusalOfShot(target: Chart, cell: Cell): Refusal | null {
  const mark = markAt(target, cell);
  if (!mark) return refuse('off_board', { lastX: target.width - 1, lastY: target.height - 1 });
  return isTarget(mark) ? null : refuse('known_cell', { cell: cellName(cell) });
}

/** How many shots a round takes, where fleets are not bought. */
export function shotsDue({ salvo, ships }: Ruleset, own: Chart, target: Chart): number {
  return salvo ? Math.min(countShips(ships) - own.wrecks.length, targetsOn(target).length) : 1;
}

export function checkShots(due: number, target: Chart, orders: readonly Order[]): Result<Order[]> {
  if (orders.length !== due) return refuse('wrong_shot_count', { expected: due });
  for (const [index, order] of orders.entries()) {
    if (order.weapon && order.weapon !== 'shell') return refuse('shells_only');
    const refusal = refusalOfShot(target, order);
    if (refusal) return refusal;
    if (covers(orders.slice(0, index), order)) return refuse('repeated_cell', { cell: cellName(order) });
  }
  return accept(orders.map(({ x, y }) => ({ x, y })));
}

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

/** All the cells that a seat has struck, and not only sounded. */
export function shotsBy(history: readonly RoundReport[], seat: Seat): Strike[] {
  return history.flatMap((report) => report[seat]).filter((strike) => isDamage(strike) || strike.result === 'miss');
}

/** The owner starts, and each rematch swaps that. Null where both fire at once. */
export function firstTurn(turns: Ruleset['turns'], rematches: number): Seat | null {
  if (turns === 'simultaneous') return null;
  return rematches % 2 === 0 ? 'owner' : 'player';
}

export function turnAfter(turns: Ruleset['turns'], firer: Seat, strikes: readonly Strike[]): Seat {
  return turns === SOLO || (turns === 'streak' && strikes.some(isDamage)) ? firer : opponentOf(firer);
}

export function firersUnder({ turns }: Pick<Ruleset, 'turns'>): readonly Seat[] {
  return turns === SOLO ? ['owner'] : SEATS;
}

export function hasFiredIn(report: RoundReport, seat: Seat): boolean {
  return report[seat].length > 0;
}

export function aimsIn({ aims, ...strikes }: RoundReport, seat: Seat): readonly Aim[] {
  return aims?.[seat] ?? strikes[seat].map(({ x, y }) => ({ weapon: 'shell', x, y }));
}

/** A round in which every weapon on both sides was reloading. */
export function isEmptyRound(report: RoundReport): boolean {
  return !SEATS.some((seat) => hasFiredIn(report, seat));
}

/** The rounds that are news to a seat: its own last fire, and all that came after. */
export function latestRounds(history: readonly RoundReport[], seat: Seat): readonly RoundReport[] {
  return history.slice(
    Math.max(
      0,
      history.findLastIndex((report) => hasFiredIn(report, seat)),
    ),
  );
}
