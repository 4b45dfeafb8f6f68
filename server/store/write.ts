import type { Tally } from '@/lib/game';
import { FORMAT_VERSION } from '@/lib/room/events';
import { Prisma, type PrismaClient } from './generated/client';
import type { Write, WriteOutcome } from './records';

const UNIQUE_VIOLATION = 'P2002';

function addTallies(tallies: readonly Tally[]): Prisma.Sql {
  const rows = tallies.map(
    ({ statistic, ruleset, item, count }) => Prisma.sql`(${statistic}, ${ruleset}, ${item}, ${count})`,
  );
  return Prisma.sql`
    INSERT INTO "Tally" ("statistic", "ruleset", "item", "count") VALUES ${Prisma.join(rows)}
    ON CONFLICT ("statistic", "ruleset", "item") DO UPDATE SET "count" = "Tally"."count" + excluded."count"`;
}

function statementsFor(client: PrismaClient, writes: readonly Write[]): Prisma.PrismaPromise<unknown>[] {
  const at = new Date();
  const version = FORMAT_VERSION;
  const games = writes.flatMap((write) =>
    'settings' in write
      ? [{ id: write.gameId, version, settings: JSON.stringify(write.settings), createdAt: at, ...write.summary }]
      : [],
  );
  const entries = writes.map(({ gameId, entry }) => ({
    ...entry,
    gameId,
    // As JSON, since an id may be any string, and a text column would mangle some.
    commandId: entry.commandId === null ? null : JSON.stringify(entry.commandId),
    events: JSON.stringify(entry.events),
    version,
    at,
  }));
  return [
    ...(games.length > 0 ? [client.game.createMany({ data: games })] : []),
    client.logEntry.createMany({ data: entries }),
    ...writes.flatMap((write) =>
      write.summary && !('settings' in write)
        ? [client.game.updateMany({ where: { id: write.gameId }, data: write.summary })]
        : [],
    ),
    ...writes.flatMap(({ tallies }) => (tallies.length > 0 ? [client.$executeRaw(addTallies(tallies))] : [])),
  ];
}

/** Stores all of these in one transaction, or none of them. */
export async function writeTogether(client: PrismaClient, writes: readonly Write[]): Promise<WriteOutcome> {
  try {
    await client.$transaction(statementsFor(client, writes));
    return 'stored';
  } catch (error) {
    if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === UNIQUE_VIOLATION) return 'conflict';
    throw error;
  }
}
