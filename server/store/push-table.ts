import { chunk } from '@/lib/arrays';
import type { Occasion } from '@/lib/room/notifications';
import { type DatabaseConnection, unlessConflict } from './connection';
import { Prisma, type Subscription } from './generated/sqlite/client';
import type { Append, NewGameRow } from './rows';

/** Under SQLite's limit on the values in one statement. */
const ROWS_PER_STATEMENT = 120;

export type SubscriptionRow = Subscription;

/** Which notification it is. A later entry of the same game takes its place, and has another `seq`. */
interface NotificationKey {
  readonly deviceId: string;
  readonly gameId: string;
  readonly seq: number;
}

export interface DueNotification extends NotificationKey {
  readonly occasion: Occasion;
  readonly tries: number;
  /** Undefined if it has ended since. */
  readonly subscription: SubscriptionRow | undefined;
}

/** One row for each subscribed device of each player who is to be told. */
export function addNotifications(games: readonly (NewGameRow | Append)[]): Prisma.Sql[] {
  const rows = games.flatMap(({ gameId, entry, notifications = [] }) =>
    notifications.map(
      ({ playerId, occasion }) => Prisma.sql`(${playerId}, ${gameId}, CAST(${entry.seq} AS INTEGER), ${occasion})`,
    ),
  );
  return chunk(rows, ROWS_PER_STATEMENT).map(
    (part) => Prisma.sql`
      INSERT INTO "Notification" ("deviceId", "gameId", "seq", "occasion", "dueAt", "tries")
      SELECT "deviceId", news.column2, news.column3, news.column4, "pausedUntil", 0
      FROM (VALUES ${Prisma.join(part)}) AS news CROSS JOIN "Subscription" WHERE "playerId" = news.column1
      ON CONFLICT ("deviceId", "gameId") DO UPDATE
      SET "seq" = excluded."seq", "occasion" = excluded."occasion", "dueAt" = excluded."dueAt", "tries" = 0`,
  );
}

/** Subscriptions to Web Push, the notifications that wait to be sent to them, and the server's keys. */
export class PushTable {
  constructor(private readonly database: DatabaseConnection) {}

  /** The one that is stored, or else the one that `make` gives. All processes get the same. */
  async secret(name: string, make: () => Promise<string>): Promise<string> {
    const { reader, writer } = this.database;
    const stored = await reader.secret.findUnique({ where: { name } });
    if (stored) return stored.value;
    await this.database
      .write([writer.secret.createMany({ data: { name, value: await make() } })])
      .catch(unlessConflict);
    return this.secret(name, make);
  }

  /** It takes the place of the device's earlier one, and of another device's in the same browser. */
  async subscribe(subscription: Omit<SubscriptionRow, 'pausedUntil'>): Promise<void> {
    const { writer } = this.database;
    const { deviceId, endpoint } = subscription;
    await this.database
      .write([
        writer.subscription.deleteMany({ where: { endpoint, deviceId: { not: deviceId } } }),
        writer.subscription.upsert({
          where: { deviceId },
          create: { ...subscription, pausedUntil: new Date(0) },
          update: subscription,
        }),
      ])
      .catch(unlessConflict);
  }

  /** With an `endpoint`, only if the device has not subscribed anew since. */
  async unsubscribe(deviceId: string, endpoint?: string): Promise<void> {
    await this.database.write([this.database.writer.subscription.deleteMany({ where: { deviceId, endpoint } })]);
  }

  subscriptionsOf(playerId: string): Promise<SubscriptionRow[]> {
    return this.database.reader.subscription.findMany({ where: { playerId } });
  }

  /** It leaves out those for these push services. */
  async due(now: number, busyHosts: readonly string[], take: number): Promise<DueNotification[]> {
    const { reader } = this.database;
    const rows = await reader.$queryRaw<Omit<DueNotification, 'subscription'>[]>`
      SELECT "Notification"."deviceId", "gameId", "seq", "occasion", "tries"
      FROM "Notification" LEFT JOIN "Subscription" ON "Subscription"."deviceId" = "Notification"."deviceId"
      WHERE "dueAt" <= ${new Date(now)} AND ("host" IS NULL OR "host" NOT IN (${Prisma.join(['', ...busyHosts])}))
      ORDER BY "dueAt" LIMIT ${take}`;
    if (rows.length === 0) return [];
    const subscriptions = await reader.subscription.findMany({
      where: { deviceId: { in: rows.map(({ deviceId }) => deviceId) } },
    });
    return rows.map((row) => ({
      ...{ ...row, seq: Number(row.seq), tries: Number(row.tries) },
      subscription: subscriptions.find(({ deviceId }) => deviceId === row.deviceId),
    }));
  }

  /** Counts a try, and puts the next off until `retryAt`. True for just one of the processes that ask. */
  async claim({ deviceId, gameId, seq, tries }: DueNotification, retryAt: number): Promise<boolean> {
    const [updated] = await this.database.write([
      this.database.writer.notification.updateMany({
        where: { deviceId, gameId, seq, tries },
        data: { tries: tries + 1, dueAt: new Date(retryAt) },
      }),
    ]);
    return (updated as { count: number }).count > 0;
  }

  /** Holds back all that is or will be waiting for a device. */
  async pause(deviceId: string, until: number): Promise<void> {
    const { writer } = this.database;
    const time = new Date(until);
    await this.database.write([
      writer.subscription.updateMany({ where: { deviceId, pausedUntil: { lt: time } }, data: { pausedUntil: time } }),
      writer.notification.updateMany({ where: { deviceId, dueAt: { lt: time } }, data: { dueAt: time } }),
    ]);
  }

  async remove({ deviceId, gameId, seq }: NotificationKey): Promise<void> {
    await this.database.write([this.database.writer.notification.deleteMany({ where: { deviceId, gameId, seq } })]);
  }
}
