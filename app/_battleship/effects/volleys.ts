import { type Aim, footprintOf } from '@/lib/battleship/arsenal/weapons';
import { type Chart, chartOf, markAt, plot } from '@/lib/battleship/chart';
import type { RoundReport, Strike } from '@/lib/battleship/events';
import { allCells, cellName, sameCell } from '@/lib/battleship/grid';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { aimsIn, hasFiredIn, isEmptyRound } from '@/lib/battleship/shots';
import { opponentOf, type Seat } from '@/lib/seat';

// When each part of a round is seen and heard, in milliseconds. The animations in effects.css take these same times.

const SHELL_MS = 200;
const TORPEDO_CELL_MS = 130;
const SONAR_MS = 500;
/** From the last hit until the ship has settled into a wreck. */
export const SINKING_MS = 1_100;
const BETWEEN_AIMS_MS = 160;
/** A large salvo is fired faster, so as to leave within this time. */
const LAUNCHING_MS = 800;
const BETWEEN_SIDES_MS = 160;
/** How long after an impact its effects last. A sinking leaves the ship's name in view. */
const LINGERING_MS = { sink: 1_900, other: 1_100 };
/** Of the rounds that come at once, as after a lost connection, only the last are shown. */
const MOST_ROUNDS = 2;

export type Timed<T> = T & { readonly at: number };

/** One side's fire in one round. */
export interface Volley {
  readonly round: number;
  /** Whose waters it lands in. */
  readonly target: Seat;
  readonly launches: readonly Timed<Aim>[];
  readonly impacts: readonly Timed<Strike>[];
  /** By its name, when the new mark of each cell that has changed is to be seen. */
  readonly reveals: ReadonlyMap<string, number>;
  readonly end: number;
}

function arrivalOf(chart: Chart, launches: readonly Timed<Aim>[], strike: Strike): number {
  const isSounding = strike.result === 'water' || strike.result === 'contact';
  const times = launches.flatMap((launch) => {
    const along = footprintOf(chart, launch).findIndex((cell) => sameCell(cell, strike));
    if (along < 0 || isSounding !== (launch.weapon === 'sonar')) return [];
    return launch.at + { shell: SHELL_MS, sonar: SONAR_MS, torpedo: (along + 1) * TORPEDO_CELL_MS }[launch.weapon];
  });
  return Math.min(...times);
}

function volleyOf(rules: LayoutRules, before: Chart, report: RoundReport, firer: Seat, start: number): Volley {
  const aims = aimsIn(report, firer);
  const interval = Math.min(BETWEEN_AIMS_MS, LAUNCHING_MS / aims.length);
  const launches = aims.map((aim, index) => ({ ...aim, at: Math.round(start + index * interval) }));
  const landed = report[firer].map((strike) => ({ ...strike, at: arrivalOf(before, launches, strike) }));
  // A ship goes down only when all the fire that struck it has come.
  const impacts = landed.map((impact) => {
    if (impact.result !== 'sink') return impact;
    const blows = landed.filter((other) => impact.wreck.some((cell) => sameCell(cell, other)));
    return { ...impact, at: Math.max(...blows.map(({ at }) => at)) };
  });
  const last = Math.max(...impacts.map(({ at }) => at));

  const after = plot(before, report[firer], rules.spacing);
  const changed = allCells(before).filter((cell) => markAt(before, cell) !== markAt(after, cell));
  const reveals = new Map(changed.map((cell) => [cellName(cell), last]));
  for (const impact of impacts) reveals.set(cellName(impact), impact.at);
  for (const impact of impacts)
    if (impact.result === 'sink') for (const cell of impact.wreck) reveals.set(cellName(cell), impact.at + SINKING_MS);

  const end = Math.max(...impacts.map(({ at, result }) => at + LINGERING_MS[result === 'sink' ? result : 'other']));
  return { round: report.round, target: opponentOf(firer), launches, impacts, reveals, end };
}

/** The fire of the rounds after the first `seen`, one volley after another, with that of `first` first in each round. */
export function volleysAfter(rules: LayoutRules, history: readonly RoundReport[], seen: number, first: Seat): Volley[] {
  const volleys: Volley[] = [];
  const reports = history.slice(seen).filter((report) => !isEmptyRound(report));
  for (const report of reports.slice(-MOST_ROUNDS)) {
    for (const firer of [first, opponentOf(first)].filter((seat) => hasFiredIn(report, seat))) {
      const before = chartOf(rules, history.slice(0, history.indexOf(report)), opponentOf(firer));
      const start = Math.max(0, ...(volleys.at(-1)?.impacts.map(({ at }) => at + BETWEEN_SIDES_MS) ?? []));
      volleys.push(volleyOf(rules, before, report, firer, start));
    }
  }
  return volleys;
}
