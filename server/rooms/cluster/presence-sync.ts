import { randomUUID } from 'node:crypto';
import { chunk } from '@/lib/arrays';
import type { Jobs } from '../../runtime/jobs';
import { batchPerTick } from '../../runtime/queues';
import { type Bus, ITEMS_PER_MESSAGE } from '../../store/bus';
import type { Presence, PresenceEvent } from '../presence';

const BEAT_MS = 1_000;
/** After this many beats without a word from a process, its players have left. */
const SILENT_BEATS = 6;

interface PresenceMessage {
  readonly from: string;
  /** Counts a process's reports, so that a lost one is noticed. */
  readonly number: number;
  readonly events: readonly PresenceEvent[];
  /** For a part of the whole list, which takes the place of all before it. */
  readonly part?: { readonly isFirst: boolean; readonly isLast: boolean };
}

interface Peer {
  number: number;
  silence: number;
  /** From a gap in its reports until its whole list has come. */
  isInDoubt: boolean;
  /** The parts of its whole list so far. */
  whole: PresenceEvent[] | null;
}

/** Keeps every process told of who is connected to the others. It calls `onGone` when one has gone, and gives a function that says this one's goodbye. */
export function syncPresence(bus: Bus, presence: Presence, jobs: Jobs, onGone: () => void): () => void {
  const from = randomUUID();
  let number = 0;
  const peers = new Map<string, Peer>();

  function report(events: readonly PresenceEvent[], isWhole: boolean): void {
    const parts = events.length > 0 ? chunk(events, ITEMS_PER_MESSAGE) : [[]];
    for (const [index, some] of parts.entries()) {
      const part = isWhole ? { isFirst: index === 0, isLast: index === parts.length - 1 } : undefined;
      bus.send('presence', { from, number: ++number, events: some, part } satisfies PresenceMessage);
    }
  }

  function hear({ from: process, number: heard, events, part }: PresenceMessage): void {
    const other = peers.get(process) ?? { number: 0, silence: 0, isInDoubt: false, whole: null };
    if (heard !== other.number + 1) {
      if (!other.isInDoubt) bus.send('ask', process);
      Object.assign(other, { isInDoubt: true, whole: null });
    }
    peers.set(process, Object.assign(other, { number: heard, silence: 0 }));
    if (!part) return events.forEach((event) => presence.applyRemote(process, event));
    if (part.isFirst) other.whole = [];
    other.whole?.push(...events);
    if (!part.isLast || !other.whole) return;
    presence.replaceRemote(process, other.whole);
    Object.assign(other, { isInDoubt: false, whole: null });
  }

  const reportWhole = batchPerTick<null>(() => report(presence.snapshot(), true));
  presence.on(
    'localEvent',
    batchPerTick<PresenceEvent>((events) => report(events, false)),
  );
  bus.listen('ask', (asked: string) => asked === from && reportWhole(null));
  bus.listen('presence', hear);
  jobs.every(BEAT_MS, () => {
    report([], false);
    for (const [process, other] of peers) {
      if (++other.silence > SILENT_BEATS && peers.delete(process)) {
        presence.replaceRemote(process, []);
        onGone();
      } else if (other.isInDoubt && !other.whole) bus.send('ask', process);
    }
  });
  bus.listen('goodbye', onGone);
  return () => {
    report([], true);
    bus.send('goodbye', null);
  };
}
