import { opponentOf, type Seat } from '../seat';
import type { RoundReport, ShipLabel, Strike } from './events';
import { allCells, type Cell, type Grid, indexOf, onGrid, surrounding } from './grid';
import type { LayoutRules } from './ruleset';
import type { Ship } from './ship';

/** `water` was shown to be empty, by a wreck beside it or by sonar. A `contact` is a ship's cell that is still to be shot. */
export type Mark = 'unknown' | 'miss' | 'water' | 'contact' | 'hit' | 'sunk';

/** A ship that hits have named. */
interface IdentifiedShip extends ShipLabel {
  readonly hits: readonly Cell[];
}

/** What everyone knows of one side's waters. */
export interface Chart extends Grid {
  readonly marks: readonly Mark[];
  /** In the order in which they sank. */
  readonly wrecks: readonly Ship[];
  /** In the order in which they were first named. */
  readonly identified: readonly IdentifiedShip[];
}

export function blankChart({ width, height }: Grid): Chart {
  return { width, height, marks: Array<Mark>(width * height).fill('unknown'), wrecks: [], identified: [] };
}

/** Undefined off the board. */
export function markAt(chart: Chart, cell: Cell): Mark | undefined {
  return onGrid(chart, cell) ? chart.marks[indexOf(chart, cell)] : undefined;
}

/** Whether a cell with this mark can be fired at. */
export function isTarget(mark: Mark | undefined): boolean {
  return mark === 'unknown' || mark === 'contact';
}

export function targetsOn(chart: Chart): Cell[] {
  return allCells(chart).filter((cell) => isTarget(markAt(chart, cell)));
}

export function contactsOn(chart: Chart): Cell[] {
  return allCells(chart).filter((cell) => markAt(chart, cell) === 'contact');
}

function withNamedHit(identified: Chart['identified'], ship: ShipLabel, { x, y }: Cell): Chart['identified'] {
  const earlier = identified.find(({ kind, ordinal }) => kind === ship.kind && ordinal === ship.ordinal);
  const updated = { ...ship, hits: [...(earlier?.hits ?? []), { x, y }] };
  return earlier ? identified.with(identified.indexOf(earlier), updated) : [...identified, updated];
}

export function plot(chart: Chart, strikes: readonly Strike[], spacing: LayoutRules['spacing']): Chart {
  const marks = [...chart.marks];
  const wrecks = [...chart.wrecks];
  let { identified } = chart;
  for (const strike of strikes) {
    if ('ship' in strike && strike.ship) identified = withNamedHit(identified, strike.ship, strike);
    if (strike.result !== 'sink') {
      marks[indexOf(chart, strike)] = strike.result;
      continue;
    }
    wrecks.push(strike.wreck);
    for (const cell of strike.wreck) marks[indexOf(chart, cell)] = 'sunk';
    if (spacing === 'touching') continue;
    for (const cell of strike.wreck.flatMap((part) => surrounding(chart, part))) {
      if (marks[indexOf(chart, cell)] === 'unknown') marks[indexOf(chart, cell)] = 'water';
    }
  }
  return { ...chart, marks, wrecks, identified };
}

/** The chart of `seat`'s own waters. */
export function chartOf(rules: LayoutRules, history: readonly RoundReport[], seat: Seat): Chart {
  const incoming = history.flatMap((report) => report[opponentOf(seat)]);
  return plot(blankChart(rules), incoming, rules.spacing);
}
