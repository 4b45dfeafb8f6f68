import { type Seat, SEATS } from '../seat';
import type { Report } from './events';

export function hasFiredIn(report: Report, seat: Seat): boolean {
  return report[seat].length > 0;
}

/** A round in which every weapon on both sides was reloading. */
export function isLull(report: Report): boolean {
  return !SEATS.some((seat) => hasFiredIn(report, seat));
}

/** The rounds that are news to a seat: its own last fire, and all that came after. */
export function latestExchange(history: readonly Report[], seat: Seat): readonly Report[] {
  return history.slice(
    Math.max(
      0,
      history.findLastIndex((report) => hasFiredIn(report, seat)),
    ),
  );
}
