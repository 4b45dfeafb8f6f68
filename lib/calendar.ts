// Dates, written as 2027-01-31. They belong to no time zone, so that summer time cannot shift them.

const DAY_MS = 86_400_000;
/** The last places on earth are this far behind UTC. */
const LAST_ZONE_MS = 12 * 3_600_000;

export function utcDateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && utcDateAt(time) === text;
}

/** By the calendar of the device that this runs on. */
export function localDateAt(time: number): string {
  return utcDateAt(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function daysAfter(date: string, days: number): string {
  return utcDateAt(Date.parse(date) + days * DAY_MS);
}

export function passedEverywhereAt(date: string): number {
  return Date.parse(date) + DAY_MS + LAST_ZONE_MS;
}

/** How many of these dates follow one another up to today. One that has not been done yet does not break it. */
export function streakOn(today: string, dates: ReadonlySet<string>): number {
  function runUpTo(last: string): number {
    let run = 0;
    while (dates.has(daysAfter(last, -run))) run++;
    return run;
  }
  // A traveller may have done tomorrow's already.
  return Math.max(...[-1, 0, 1].map((days) => runUpTo(daysAfter(today, days))));
}
