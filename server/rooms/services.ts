import type { Logger } from 'pino';
import type { Config } from '../config';
import type { SteadyClock } from '../runtime/clock';
import { Jobs } from '../runtime/jobs';
import type { Store } from '../store/store';
import type { Censor } from '../words/censor';
import type { Workers } from '../workers/workers';
import { startAwayNotices } from './away-notices';
import { syncChanges } from './cluster/change-sync';
import { syncPresence } from './cluster/presence-sync';
import { Computer } from './computer';
import { Lobby } from './lobby';
import { LongPolls } from './long-poll';
import { adoptTimers, startMaintenance } from './maintenance';
import { Outages } from './outages';
import { Presence } from './presence';
import { Reviews } from './reviews';
import { Rooms } from './rooms';
import { Thinking } from './thinking';
import { Timers } from './timers';

/** The rooms and the services around them: what the transports are given in place of the store. */
export interface RoomServices {
  readonly rooms: Rooms;
  readonly censor: Censor;
  readonly jobs: Jobs;
  readonly presence: Presence;
  readonly lobby: Lobby;
  readonly longPolls: LongPolls;
  readonly computer: Computer;
  readonly thinking: Thinking;
  readonly reviews: Reviews;
  readonly outages: Outages;
  readonly statistics: Pick<Store, 'tallies' | 'totalsByRuleset'>;
  /** Rejects if the database does not answer. */
  readonly ping: () => Promise<void>;
  /** Stops all that the server does by itself, and waits for what is under way. */
  readonly close: () => Promise<void>;
}

interface Parts {
  readonly store: Store;
  readonly workers: Workers;
  readonly clock: SteadyClock;
  readonly logger: Logger;
  readonly censor: Censor;
  readonly config: Pick<Config, 'retentionDays' | 'botDelayMs'>;
}

export async function startRoomServices({
  store,
  workers,
  clock,
  logger,
  censor,
  config,
}: Parts): Promise<RoomServices> {
  const { gameTable, bus } = store;
  const jobs = new Jobs(clock, logger);
  const outages = new Outages(store, clock, logger);
  await outages.start(jobs);
  const rooms = new Rooms(outages.tracking(store), outages, logger, clock.now, censor.room);
  const presence = new Presence(jobs, outages);
  const lobby = new Lobby(gameTable, rooms, presence, jobs, logger, censor);
  const timers = new Timers(rooms, jobs, presence, outages);
  const longPolls = new LongPolls(rooms, jobs);
  const thinking = new Thinking(workers, clock.now, logger);
  const computer = new Computer(rooms, store, thinking, jobs, config.botDelayMs);
  for (const listener of [presence, lobby, timers, longPolls, computer]) rooms.addListener(listener);
  startAwayNotices(rooms, presence, jobs);
  const maintained = { rooms, timers, gameTable, jobs, retentionDays: config.retentionDays };
  startMaintenance(maintained);
  adoptTimers(maintained, outages.latestTime);

  if (bus) syncChanges(bus, rooms, lobby, jobs);
  const announceShutdown = bus && syncPresence(bus, presence, jobs, () => adoptTimers(maintained, jobs.now()));

  async function close(): Promise<void> {
    longPolls.wakeAll();
    await jobs.stop();
    await rooms.idle();
    announceShutdown?.();
  }

  return {
    rooms,
    censor,
    jobs,
    presence,
    lobby,
    longPolls,
    computer,
    thinking,
    reviews: new Reviews(store, workers, jobs),
    outages,
    statistics: store,
    ping: () => store.ping(),
    close,
  };
}
