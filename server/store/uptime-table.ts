import type { Outage } from '@/lib/room/deadlines';
import { type DatabaseConnection, isConflict } from './connection';

/** Which stretch of service a heartbeat belonged to, and which of its heartbeats it was. */
export interface Heartbeat {
  readonly number: number;
  readonly beats: number;
}

/** The stretches in which some process was serving games, each with the outage that came before it. */
export class UptimeTable {
  constructor(private readonly database: DatabaseConnection) {}

  async latest(): Promise<(Heartbeat & { readonly until: number }) | undefined> {
    const row = await this.database.reader.uptime.findFirst({ orderBy: { number: 'desc' } });
    return row ? { number: row.number, beats: row.beats, until: row.until.getTime() } : undefined;
  }

  /** Has the latest stretch last until now. Undefined if there is none. */
  async extend(now: number): Promise<Heartbeat | undefined> {
    const [rows] = await this.database.write([
      this.database.writer.$queryRaw`
        UPDATE "Uptime" SET "until" = ${new Date(now)}, "beats" = ("beats" + 1) % 1000000
        WHERE "number" = (SELECT max("number") FROM "Uptime") RETURNING "number", "beats"`,
    ]);
    const [row] = rows as Record<keyof Heartbeat, number | bigint>[];
    return row && { number: Number(row.number), beats: Number(row.beats) };
  }

  /** Does nothing if another process has begun a stretch of that number. */
  async begin(number: number, { from, to, grace }: Outage, keptSince: number): Promise<void> {
    const { uptime } = this.database.writer;
    const since = new Date(to);
    try {
      await this.database.write([
        uptime.createMany({ data: { number, downSince: new Date(from), since, grace, until: since, beats: 0 } }),
        // Those in the future are from before the system's time was set back.
        uptime.deleteMany({ where: { OR: [{ since: { lt: new Date(keptSince) } }, { since: { gt: since } }] } }),
      ]);
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }

  /** Oldest first. */
  async outages(): Promise<Outage[]> {
    const rows = await this.database.reader.uptime.findMany({ orderBy: { number: 'asc' } });
    return rows.map(({ downSince, since, grace }) => ({ from: downSince.getTime(), to: since.getTime(), grace }));
  }
}
