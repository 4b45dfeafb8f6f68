import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { positionAt } from '@/lib/checkers/line';
import { byColour, type Colour } from '@/lib/checkers/position';
import type { ClockSetting } from '@/lib/room/events';
import { persisted } from '../../_browser/persisted';
import { clockSchema } from '../../_browser/seeks';
import { useIsPast } from '../../_browser/stopwatch';
import type { ClockReading } from '../../_ui/clock-face';
import type { LocalGame } from './local-game';

const savedSchema = v.object({
  /** When its game started, which tells that game from any other. */
  game: v.number(),
  setting: clockSchema,
  left: v.object({ black: v.number(), white: v.number() }),
  /** It runs once the game has had this many plies. */
  startsAfter: v.number(),
  /** The mover's milliseconds after each ply that has ever been played. */
  times: v.array(v.nullable(v.number())),
});
type SavedClock = v.InferOutput<typeof savedSchema>;

const saved = persisted(
  'checkers-clock',
  'browser',
  v.looseObject({ clock: v.fallback(v.nullable(savedSchema), null) }),
);

/** Whose clock is running, and since when by the stopwatch. What is saved does not have that time taken off yet. */
const useRunning = create<{ readonly colour: Colour | null; readonly since: number }>(() => ({
  colour: null,
  since: 0,
}));

function change(how: (clock: SavedClock) => Partial<SavedClock>): void {
  saved.update(({ clock }) => ({ clock: clock && { ...clock, ...how(clock) } }));
}

function run(next: Colour | null): void {
  const [{ colour, since }, now] = [useRunning.getState(), performance.now()];
  if (colour)
    change(({ left }) => ({ left: { ...left, [colour]: Math.max(0, Math.round(left[colour] - (now - since))) } }));
  useRunning.setState({ colour: next, since: now });
}

/** Sets the clock for a game that starts now, or with no `setting` takes it away. */
export function setLocalClock({ startedAt, line }: LocalGame, setting: ClockSetting | null | undefined): void {
  run(null);
  const plies = line.moves.length;
  const times = Array<null>(plies).fill(null);
  const left = byColour(() => 1_000 * (setting?.initial ?? 0));
  saved.update(() => ({ clock: setting ? { game: startedAt, setting, left, startsAfter: plies + 2, times } : null }));
}

export function lastClockSetting(): ClockSetting | undefined {
  return saved.get().clock?.setting;
}

export interface LocalClock extends Pick<SavedClock, 'setting' | 'times'> {
  readonly readings: Readonly<Record<Colour, ClockReading>>;
  /** Null while it would not run anyway. */
  readonly isPaused: boolean | null;
  readonly setPaused: (isPaused: boolean) => void;
  /** To be called just before the side to move makes its move. */
  readonly press: () => void;
}

/** Null for a game without one. It stops when the page is left, and goes on at the next move or when it is told to. */
export function useLocalClock(game: LocalGame, isOver: boolean, onFlag: (colour: Colour) => void): LocalClock | null {
  const held = saved.use().clock;
  const clock = held?.game === game.startedAt ? held : null;
  const [{ turn }, plies] = [positionAt(game.line), game.line.moves.length];
  const hasStarted = clock !== null && clock.times.length >= clock.startsAfter;
  const [isPaused, setPaused] = useState(hasStarted);
  const due = hasStarted && !isOver && !isPaused ? turn : null;
  const { colour: running, since } = useRunning();

  useLayoutEffect(() => {
    run(due);
    return () => run(null);
  }, [due, plies]);
  useEffect(() => {
    function pauseIfHidden(): void {
      if (!document.hidden) return;
      run(null);
      setPaused(true);
    }
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, []);
  const isOut = useIsPast(clock && running ? since + clock.left[running] : null);
  const flag = useEffectEvent(() => running && onFlag(running));
  useEffect(() => {
    if (isOut) flag();
  }, [isOut]);

  function press(): void {
    run(null);
    setPaused(false);
    change(({ left, times, setting }) => {
      // A move that is played again after an undo earns nothing twice.
      const own = left[turn] + (hasStarted && plies >= times.length ? 1_000 * setting.increment : 0);
      return { left: { ...left, [turn]: own }, times: [...times.slice(0, plies), own, ...times.slice(plies + 1)] };
    });
  }

  if (!clock) return null;
  const { setting, times, left } = clock;
  const readings = byColour((colour) => ({
    setting,
    left: left[colour],
    startedAt: colour === running ? since : null,
  }));
  return { setting, times, readings, isPaused: hasStarted && !isOver ? isPaused : null, setPaused, press };
}
