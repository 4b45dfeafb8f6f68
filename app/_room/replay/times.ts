import type { Replay } from '@/lib/protocol/room';
import { bySeat, type BySeat } from '@/lib/seat';
import type { ClockReading } from '../../_ui/clock-face';
import { useOccupantName } from '../../_ui/player-name';

/** The clocks after that many steps, given what remained after each. Null for a game without a clock. */
export function useClocksAt(
  { clock, clocks, seats }: Pick<Replay, 'clock' | 'clocks' | 'seats'>,
  times: Replay['times'],
  step: number,
): BySeat<ClockReading & { name: string }> | null {
  const nameOf = useOccupantName();
  // Time may have run on after the last move, and run out.
  const left = step >= times.length ? clocks?.remaining : times[step - 1];
  return (
    clock &&
    bySeat((seat) => ({ setting: clock, left: left?.[seat] ?? 1_000 * clock.initial, name: nameOf(seats[seat]) }))
  );
}
