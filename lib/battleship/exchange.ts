import { type Seat, SEATS } from '../seat';
import type { RoundReport } from './events';

export function hasFiredIn(report: RoundReport, seat: Seat): boolean {
  return report[seat].length > 0;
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
