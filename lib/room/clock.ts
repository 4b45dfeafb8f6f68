import { bySeat, type Seat } from '../seat';
import type { ClockSetting, LogEntry } from './events';
import { type Clocks, gameOf, type Room } from './room';

// The arithmetic of a clock with increment. deadlines.ts says what comes of running out.

const MAX_LAG_MS = 1_000;
/** In moves' worth of lag. These figures, and the gain below, are lichess's. */
const LAG_ALLOWANCE = { first: 3, most: 7 };
const USUAL_MOVES = 40;

/** What each move adds to the allowance. The clock alone sets it, so that a slow client cannot stretch it. */
function lagGainOf({ initial, increment }: ClockSetting): number {
  return Math.min(MAX_LAG_MS, 150 + 4 * (initial + USUAL_MOVES * increment));
}

function startingClocks(clock: ClockSetting): Clocks {
  return {
    isRunning: false,
    remaining: bySeat(() => clock.initial * 1_000),
    lagAllowance: bySeat(() => LAG_ALLOWANCE.first * lagGainOf(clock)),
    mostMoves: bySeat(() => 0),
    times: [],
  };
}

/** The most that this seat's next move can be given back. */
export function mostLagOf({ clocks, seats }: Room, seat: Seat): number {
  return clocks?.isRunning && seats[seat]?.type === 'person' ? Math.min(MAX_LAG_MS, clocks.lagAllowance[seat]) : 0;
}

/** When a seat's time runs out, if its clock is running. */
export function runsOutAt({ clocks, progress, turnStartedAt }: Room, seat: Seat): number {
  return clocks?.isRunning && progress.awaiting.includes(seat) ? turnStartedAt + clocks.remaining[seat] : Infinity;
}

/** The clocks once `logEntry` has led from `before` to `after`. */
export function clocksAfter(before: Room, after: Room, { by, at, events }: LogEntry): Clocks | null {
  const { clock, progress } = before;
  if (!clock) return null;
  const clocks = before.clocks ?? startingClocks(clock);
  if (after.progress === progress) return clocks;

  const game = gameOf(after);
  const lag = events.find((event) => event.type === 'lagged')?.milliseconds ?? 0;
  const lagOf = (seat: Seat): number => (seat === by ? lag : 0);
  // The winner on time loses nothing while the loser's last move is waited for.
  const isFlag = after.progress.outcome?.ending === 'timeout';
  const stoppedAt = isFlag ? Math.min(...progress.awaiting.map((seat) => runsOutAt(before, seat))) : at;
  function spentBy(seat: Seat): number {
    const goesOn = after.progress.round === progress.round && after.progress.awaiting.includes(seat);
    return goesOn || runsOutAt(before, seat) === Infinity
      ? 0
      : Math.max(0, stoppedAt - before.turnStartedAt - lagOf(seat));
  }
  const mostMoves = bySeat((seat) => Math.max(clocks.mostMoves[seat], game.movesBy(after.state, seat)));
  const newMovesOf = (seat: Seat): number => (clocks.isRunning ? mostMoves[seat] - clocks.mostMoves[seat] : 0);
  const remaining = bySeat(
    (seat) => Math.max(0, clocks.remaining[seat] - spentBy(seat)) + newMovesOf(seat) * clock.increment * 1_000,
  );
  const gain = lagGainOf(clock);
  const newRounds = game.view(after.state, 'guest', false).history.slice(clocks.times.length);
  return {
    isRunning: !after.progress.outcome && (clocks.isRunning || game.haveBothMoved(after.state)),
    remaining,
    lagAllowance: bySeat((seat) =>
      Math.min(LAG_ALLOWANCE.most * gain, clocks.lagAllowance[seat] - lagOf(seat) + newMovesOf(seat) * gain),
    ),
    mostMoves,
    times: newRounds.length > 0 ? [...clocks.times, ...newRounds.map(() => remaining)] : clocks.times,
  };
}
