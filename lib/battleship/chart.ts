import { opponentOf, type Seat } from '../seat';
import type { Report, Strike } from './events';
import { allCells, indexOf, onGrid, surrounding, type Cell, type Grid } from './grid';
import type { LayoutRules } from './ruleset';
import type { Ship } from './ship';

/** `water` is a cell that a wreck beside it showed to be empty. */
export type Mark = 'unknown' | 'miss' | 'water' | 'hit' | 'sunk';

/** What everyone knows of one side's waters. */
export interface Chart extends Grid {
  readonly marks: readonly Mark[];
  /** In the order in which they sank. */
  readonly wrecks: readonly Ship[];
}

export function blankChart({ width, height }: Grid): Chart {
  return { width, height, marks: Array<Mark>(width * height).fill('unknown'), wrecks: [] };
}

/** Undefined off the board. */
export function markAt(chart: Chart, cell: Cell): Mark | undefined {
  return onGrid(chart, cell) ? chart.marks[indexOf(chart, cell)] : undefined;
}

export function unknownCells(chart: Chart): Cell[] {
  return allCells(chart).filter((cell) => markAt(chart, cell) === 'unknown');
}

export function plot(chart: Chart, strikes: readonly Strike[], spacing: LayoutRules['spacing']): Chart {
  const marks = [...chart.marks];
  const wrecks = [...chart.wrecks];
  for (const strike of strikes) {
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
  return { ...chart, marks, wrecks };
}

/** The chart of `seat`'s own waters. */
export function chartOf(rules: LayoutRules, history: readonly Report[], seat: Seat): Chart {
  const incoming = history.flatMap((report) => report[opponentOf(seat)]);
  return plot(blankChart(rules), incoming, rules.spacing);
}
