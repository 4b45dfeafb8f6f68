import { randomUUID } from 'node:crypto';
import type { Exchange } from '../../store/connection';
import { Presence, type Sighting } from '../presence';
import { Schedule } from '../schedule';
import { gathering } from './gathering';

const BEAT_MS = 1_000;
/** After this many beats without a word from a process, its players have left. */
const SILENT_BEATS = 6;

interface Report {
  readonly from: string;
  /** Counts the reports that held news, so that a lost one is noticed. */
  readonly version: number;
  readonly sightings: readonly Sighting[];
  /** Whether it takes the place of all before it. */
  readonly isWhole: boolean;
}

/** Keeps every process told of who is connected to the others. Gives a function that says this one's goodbye. */
export function sharePresence(exchange: Exchange, presence: Presence, schedule: Schedule): () => void {
  const from = randomUUID();
  let version = 0;
  const others = new Map<string, { version: number; silence: number }>();
  const report = (sightings: readonly Sighting[], isWhole: boolean): void =>
    exchange.send('presence', { from, version, sightings, isWhole } satisfies Report);
  const reportWhole = gathering<null>(() => report(presence.sightings(), true));

  presence.on(
    'sighted',
    gathering<Sighting>((sightings) => {
      version++;
      report(sightings, false);
    }),
  );
  exchange.listen('ask', (asked: string) => asked === from && reportWhole(null));
  exchange.listen('presence', (heard: Report) => {
    const other = others.get(heard.from) ?? { version: 0, silence: 0 };
    others.set(heard.from, Object.assign(other, { silence: 0 }));
    if (heard.isWhole) presence.hearAll(heard.from, heard.sightings);
    else if (heard.version !== other.version + Math.sign(heard.sightings.length))
      return exchange.send('ask', heard.from);
    else for (const sighting of heard.sightings) presence.hear(heard.from, sighting);
    other.version = heard.version;
  });

  schedule.every(BEAT_MS, () => {
    report([], false);
    for (const [process, other] of others)
      if (++other.silence > SILENT_BEATS && others.delete(process)) presence.hearAll(process, []);
  });
  return () => report([], true);
}
