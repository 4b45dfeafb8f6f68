import { checkAt } from '@/lib/room/deadlines';
import { DAY_MS } from '@/lib/room/limits';
import type { Jobs } from '../runtime/jobs';
import type { GameTable } from '../store/game-table';
import type { Rooms } from './rooms';
import { HORIZON_MS, type Timers } from './timers';
import { chunk } from '@/lib/arrays';

const MAINTENANCE_MS = 60_000;
const BATCH = 200;
/** Long enough for the other side to come back and read why. */
const CANCELLED_KEPT_MS = DAY_MS;

interface Parts {
  readonly rooms: Rooms;
  readonly timers: Timers;
  readonly gameTable: GameTable;
  readonly jobs: Jobs;
  /** Undefined to keep finished games for good. */
  readonly retentionDays: number | undefined;
}

/** Arms the timers of games that nobody has asked for lately, and that may fall due by then. */
async function visitDueGames({ rooms, timers, gameTable, jobs }: Parts, until: number): Promise<void> {
  async function visit(id: string): Promise<{ id: string; checkAt: number }> {
    // A game that cannot be read is logged and put off, and holds up no other.
    const next = { id, checkAt: jobs.now() + HORIZON_MS };
    await jobs.run(async () => {
      const room = await rooms.read(id);
      if (!room) return;
      timers.loaded(room);
      const due = checkAt(room);
      if (due === null) await gameTable.markFinished(id, jobs.now());
      else next.checkAt = Math.max(due, next.checkAt);
    });
    return next;
  }
  for (const games of chunk(await gameTable.dueForCheck(until), BATCH))
    if (!jobs.isStopped) await gameTable.postponeCheck(await Promise.all(games.map(visit)), until);
}

/** At a start, or when another process has gone: takes on the games whose timers were set where they no longer are. */
export function adoptTimers(parts: Parts, latestTime: number): void {
  void parts.jobs.run(() => visitDueGames(parts, latestTime + HORIZON_MS));
}

async function removeOldGames({ rooms, gameTable, jobs, retentionDays }: Parts): Promise<void> {
  const keptFor = { cancelled: CANCELLED_KEPT_MS, finished: (retentionDays ?? Infinity) * DAY_MS };
  for (const stage of ['cancelled', 'finished'] as const) {
    if (keptFor[stage] === Infinity) continue;
    let removed: string[];
    do {
      removed = await gameTable.remove(stage, jobs.now() - keptFor[stage], BATCH);
      for (const id of removed) rooms.forget(id, true);
    } while (removed.length === BATCH);
  }
}

export function startMaintenance(parts: Parts): void {
  parts.jobs.every(MAINTENANCE_MS, async () => {
    parts.rooms.cache.forgetIdle();
    await visitDueGames(parts, parts.jobs.now() + 2 * MAINTENANCE_MS);
    await removeOldGames(parts);
  });
}
