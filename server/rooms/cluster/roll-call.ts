import { randomUUID } from 'node:crypto';
import { inParts } from '../../parts';
import type { Exchange } from '../../store/connection';
import { Presence, type Sighting } from '../presence';
import { Schedule } from '../schedule';
import { gathering, ITEMS_A_MESSAGE } from './batches';

const BEAT_MS = 1_000;
/** After this many beats without a word from a process, its players have left. */
const SILENT_BEATS = 6;

interface Report {
  readonly from: string;
  /** Counts a process's reports, so that a lost one is noticed. */
  readonly number: number;
  readonly sightings: readonly Sighting[];
  /** For a part of the whole list, which takes the place of all before it. */
  readonly part?: { readonly isFirst: boolean; readonly isLast: boolean };
}

interface Other {
  number: number;
  silence: number;
  /** From a gap in its reports until its whole list has come. */
  isInDoubt: boolean;
  /** The parts of its whole list so far. */
  whole: Sighting[] | null;
}

/** Keeps every process told of who is connected to the others. Gives a function that says this one's goodbye. */
export function sharePresence(exchange: Exchange, presence: Presence, schedule: Schedule): () => void {
  const from = randomUUID();
  let number = 0;
  const others = new Map<string, Other>();

  function report(sightings: readonly Sighting[], isWhole: boolean): void {
    const parts = sightings.length > 0 ? inParts(sightings, ITEMS_A_MESSAGE) : [[]];
    for (const [index, some] of parts.entries()) {
      const part = isWhole ? { isFirst: index === 0, isLast: index === parts.length - 1 } : undefined;
      exchange.send('presence', { from, number: ++number, sightings: some, part } satisfies Report);
    }
  }

  function hear({ from: process, number: heard, sightings, part }: Report): void {
    const other = others.get(process) ?? { number: 0, silence: 0, isInDoubt: false, whole: null };
    if (heard !== other.number + 1) {
      if (!other.isInDoubt) exchange.send('ask', process);
      Object.assign(other, { isInDoubt: true, whole: null });
    }
    others.set(process, Object.assign(other, { number: heard, silence: 0 }));
    if (!part) return sightings.forEach((sighting) => presence.hear(process, sighting));
    if (part.isFirst) other.whole = [];
    other.whole?.push(...sightings);
    if (!part.isLast || !other.whole) return;
    presence.hearAll(process, other.whole);
    Object.assign(other, { isInDoubt: false, whole: null });
  }

  const reportWhole = gathering<null>(() => report(presence.sightings(), true));
  presence.on(
    'sighted',
    gathering<Sighting>((sightings) => report(sightings, false)),
  );
  exchange.listen('ask', (asked: string) => asked === from && reportWhole(null));
  exchange.listen('presence', hear);
  schedule.every(BEAT_MS, () => {
    report([], false);
    for (const [process, other] of others) {
      if (++other.silence > SILENT_BEATS && others.delete(process)) presence.hearAll(process, []);
      else if (other.isInDoubt && !other.whole) exchange.send('ask', process);
    }
  });
  return () => report([], true);
}
