import { checkAt } from '@/lib/room/clock';
import { DAY_MS } from '@/lib/room/limits';
import type { Jobs } from '../runtime/jobs';
import type { GameTable } from '../store/game-table';
import type { Rooms } from './rooms';
import { HORIZON_MS, type Timers } from './timers';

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

/** Arms the timers of games that nobody has asked for lately. */
async function visitDueGames({ rooms, timers, gameTable, jobs }: Parts): Promise<void> {
  const now = jobs.now();
  for (
    let due = await gameTable.dueForCheck(now, BATCH);
    due.length > 0;
    due = await gameTable.dueForCheck(now, BATCH)
  ) {
    const visits = [];
    for (const id of due) {
      // A game that cannot be read is logged and put off, and holds up no other.
      let visit = { id, checkAt: now + HORIZON_MS };
      await jobs.run(async () => {
        const room = await rooms.read(id);
        if (!room) return;
        timers.loaded(room);
        const next = checkAt(room);
        if (next === null) await gameTable.markFinished(id, now);
        else visit = { id, checkAt: Math.max(next, now + HORIZON_MS) };
      });
      visits.push(visit);
    }
    await gameTable.postponeCheck(visits, now);
  }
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
    await visitDueGames(parts);
    await removeOldGames(parts);
  });
}
