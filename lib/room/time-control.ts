import { bySeat, type BySeat, type Seat } from '../seat';
import type { ClockSetting, TimeControl } from './events';

// What anyone can work out about a game's time from its request or its overview.

/** As a request or an overview has it. */
export interface GivenTime {
  readonly timer?: number | null | undefined;
  readonly clock?: ClockSetting | null | undefined;
  readonly days?: number | null | undefined;
}

/** As a game stores it: with no field for what it does not have. */
export function timeControlOf({ timer, clock, days }: GivenTime): TimeControl {
  return { timer: timer ?? 0, ...(clock && { clock }), ...(days && { days }) };
}

/** Whether its players may leave the board between moves. */
export function isUnhurried({ timer, clock }: GivenTime): boolean {
  return !timer && !clock;
}

/** "5+3", or "0:30+0" where the minutes are not whole. */
export function clockName({ initial, increment }: ClockSetting): string {
  return `${initial % 60 === 0 ? initial / 60 : clockText(initial)}+${increment}`;
}

interface ShownClocks {
  readonly clocks: { readonly isRunning: boolean; readonly remaining: BySeat<number> } | null;
  readonly awaiting: readonly Seat[];
  readonly since: number;
}

/** In milliseconds. Null for a game without a clock. */
export function remainingAt({ clocks, awaiting, since }: ShownClocks, now: number): BySeat<number> | null {
  const elapsed = clocks?.isRunning ? Math.max(0, now - since) : 0;
  return clocks && bySeat((seat) => Math.max(0, clocks.remaining[seat] - (awaiting.includes(seat) ? elapsed : 0)));
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** In the largest unit of which it has two or more. A deadline is never made to look more than a minute later than it is. */
export function roundedSpan(milliseconds: number): { count: number; unit: (typeof UNITS)[number][0] } {
  const minutes = Math.max(0, Math.ceil(milliseconds / 60_000)) * 60_000;
  const [unit, length] = UNITS.find(([, one]) => minutes >= 2 * one) ?? UNITS[2];
  return { count: Math.floor(minutes / length), unit };
}

/** As "4:59", or from an hour up as "1:04:59". */
export function clockText(seconds: number, withHours = seconds >= 3_600): string {
  const [hours, minutes] = [Math.floor(seconds / 3_600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return `${withHours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
