import type { Tally } from '@/lib/game';
import { FORMAT_VERSION } from '@/lib/room/events';
import { Prisma, type PrismaClient } from './generated/client';
import type { Summary, Write, WriteOutcome } from './records';

const UNIQUE_VIOLATION = 'P2002';

function addTallies(tallies: readonly Tally[]): Prisma.Sql {
  const rows = tallies.map(
    ({ statistic, ruleset, item, count }) => Prisma.sql`(${statistic}, ${ruleset}, ${item}, ${count})`,
  );
  return Prisma.sql`
    INSERT INTO "Tally" ("statistic", "ruleset", "item", "count") VALUES ${Prisma.join(rows)}
    ON CONFLICT ("statistic", "ruleset", "item") DO UPDATE SET "count" = "Tally"."count" + excluded."count"`;
}

function columnsOf({
  changedAt,
  checkAt,
  listedUntil,
  ...summary
}: Summary): Pick<Prisma.GameCreateManyInput, keyof Summary> {
  const times = { changedAt: new Date(changedAt), listedUntil: new Date(listedUntil) };
  return { ...summary, ...times, checkAt: checkAt === null ? null : new Date(checkAt) };
}

function statementsFor(client: PrismaClient, writes: readonly Write[]): Prisma.PrismaPromise<unknown>[] {
  const version = FORMAT_VERSION;
  const openings = writes.flatMap(({ opening }) => opening ?? []);
  const additions = writes.flatMap(({ addition }) => addition ?? []);
  const games = openings.map(({ gameId, settings, summary, entry, matchKey }) => ({
    ...columnsOf(summary),
    id: gameId,
    version,
    settings: JSON.stringify(settings),
    kind: settings.kind,
    rules: settings.rules,
    createdAt: new Date(entry.at),
    matchKey,
  }));
  const entries = [...openings, ...additions].map(({ gameId, entry }) => ({
    ...entry,
    gameId,
    // As JSON, since an id may be any string, and a text column would mangle some.
    commandId: entry.commandId === null ? null : JSON.stringify(entry.commandId),
    events: JSON.stringify(entry.events),
    version,
    at: new Date(entry.at),
  }));
  return [
    ...(games.length > 0 ? [client.game.createMany({ data: games })] : []),
    client.logEntry.createMany({ data: entries }),
    ...additions.flatMap(({ gameId, summary }) =>
      summary ? client.game.updateMany({ where: { id: gameId }, data: { ...columnsOf(summary), matchKey: null } }) : [],
    ),
    ...additions.flatMap(({ tallies }) => (tallies.length > 0 ? client.$executeRaw(addTallies(tallies)) : [])),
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
