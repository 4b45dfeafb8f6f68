import type { Logger } from 'pino';
import type { Clock } from '../clock';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';
import { noteAbsences } from './absences';
import { Changes } from './changes';
import { shareChanges } from './cluster/notices';
import { sharePresence } from './cluster/roll-call';
import { Computer } from './computer';
import { Lobby } from './lobby';
import { Matchmaker } from './matchmaker';
import { Outages } from './outages';
import { Presence } from './presence';
import { Reviews } from './reviews';
import { Rooms } from './rooms';
import { Schedule } from './schedule';
import { startSweeping } from './sweep';
import { Timers } from './timers';

/** The rooms and all that attends to them: what the doors are given in place of the store. */
export interface House {
  readonly rooms: Rooms;
  readonly presence: Presence;
  readonly lobby: Lobby;
  readonly matchmaker: Matchmaker;
  readonly changes: Changes;
  readonly computer: Computer;
  readonly reviews: Reviews;
  readonly outages: Outages;
  readonly records: Pick<Store, 'tallies' | 'totalsByRuleset' | 'ping'>;
  /** Stops all that the house does by itself, and waits for what is under way. */
  readonly close: () => Promise<void>;
}

interface Parts {
  readonly store: Store;
  readonly workers: Workers;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly settings: Pick<Settings, 'retentionDays' | 'botDelayMs'>;
}

export function openHouse({ store, workers, clock, logger, settings }: Parts): House {
  const { summaries, exchange } = store;
  const schedule = new Schedule(clock, logger);
  const outages = new Outages(clock.now);
  const rooms = new Rooms(outages.watching(store), logger, clock.now);
  const presence = new Presence(schedule, outages);
  const lobby = new Lobby(summaries, rooms, presence, schedule, logger);
  const timers = new Timers(rooms, schedule, outages);
  const changes = new Changes(rooms, schedule);
  const computer = new Computer(rooms, store, workers, schedule, settings.botDelayMs);
  for (const watcher of [presence, lobby, timers, changes, computer]) rooms.watch(watcher);
  noteAbsences(rooms, presence, schedule);
  startSweeping({ rooms, timers, summaries, schedule, retentionDays: settings.retentionDays });

  if (exchange) shareChanges(exchange, rooms, lobby, schedule);
  const sayGoodbye = exchange && sharePresence(exchange, presence, schedule);

  async function close(): Promise<void> {
    changes.wakeAll();
    await schedule.stop();
    await rooms.idle();
    sayGoodbye?.();
  }

  const matchmaker = new Matchmaker(rooms, summaries, clock.now, logger);
  return {
    rooms,
    presence,
    lobby,
    matchmaker,
    changes,
    computer,
    reviews: new Reviews(store, workers, schedule),
    outages,
    records: store,
    close,
  };
}
