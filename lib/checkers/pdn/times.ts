import type { ClockSetting } from '../../room/events';
import { clockText, type GivenTime } from '../../room/time-control';
import type { CheckersReport } from '../events';
import { type Line, positionAt } from '../line';
import { byColour, type Colour } from '../position';

// A game's times as PDN 3.0 has them: a TimeControl tag, and after each move what its maker had left.

interface Annotated {
  readonly tags: ReadonlyMap<string, string>;
  readonly line: Line;
  readonly notes: ReadonlyMap<number, readonly string[]>;
}

export const CLOCK_COMMAND = /\[%clk\s+(\d{1,2}):(\d\d):(\d\d(?:\.\d+)?)\]/;

/** Of values for each round, those of the moves that stand. */
export function byPly<Value>(history: readonly CheckersReport[], byRound: readonly Value[]): Value[] {
  const standing: Value[] = [];
  for (const [round, value] of byRound.entries()) {
    const report = history[round];
    if (report?.type === 'tookBack') standing.length -= report.plies;
    else standing.push(value);
  }
  return standing;
}

/** `left` has the mover's milliseconds after each ply, where they are known. */
export function withTimes<Game extends Annotated>(
  record: Game,
  { clock, days }: GivenTime,
  left: readonly (number | null)[],
): Game {
  const control = clock
    ? `${clock.initial}${clock.increment ? `+${clock.increment}` : ''}`
    : days && `1/${days * 86_400}`;
  if (!control) return record;
  const notes = left
    .slice(0, record.line.moves.length)
    .flatMap((milliseconds, ply): [number, string[]][] =>
      milliseconds === null ? [] : [[ply + 1, [`{[%clk ${clockText(Math.ceil(milliseconds / 1_000), true)}]}`]]],
    );
  return { ...record, tags: new Map(record.tags).set('TimeControl', control), notes: new Map(notes) };
}

/** What each side had left after that many plies, in milliseconds. Null for a record that does not say. */
export function timesIn(
  { line, notes, tags }: Annotated,
  ply: number,
): (Pick<ClockSetting, 'initial'> & { left: Readonly<Record<Colour, number>> }) | null {
  const readings = [...notes].flatMap(([after, words]) => {
    const [, hours, minutes, seconds] = CLOCK_COMMAND.exec(words.find((word) => word.includes('[%clk')) ?? '') ?? [];
    const left = 1_000 * (3_600 * Number(hours) + 60 * Number(minutes) + Number(seconds));
    return after > 0 && hours ? { after, colour: positionAt(line, after - 1).turn, left } : [];
  });
  if (!readings[0]) return null;
  const initial = Number(/^\d+(?=\+|$)/.exec(tags.get('TimeControl') ?? '')?.[0] ?? readings[0].left / 1_000);
  const leftOf = (side: Colour): number =>
    readings.findLast(({ after, colour }) => after <= ply && colour === side)?.left ?? 1_000 * initial;
  return { initial, left: byColour(leftOf) };
}
