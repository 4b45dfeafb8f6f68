import type { Tally } from '@/lib/game';
import { FORMAT_VERSION } from '@/lib/room/events';
import { Prisma, type PrismaClient } from './generated/sqlite/client';
import type { Entry, Summary, Write, WriteOutcome } from './records';

const POSTGRESQL_DEADLOCK = '40P01';
const TRIES = 3;
/** Under both databases' limits on the values in one statement. */
const TALLIES_A_STATEMENT = 200;

/** Rows are written in one order by every process, so that two transactions seldom wait for each other. */
function inOrder<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[] {
  return rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** PostgreSQL refuses a statement that would change one row twice. */
function summed(tallies: readonly Tally[]): Tally[] {
  const sums = new Map<string, Tally>();
  for (const tally of tallies) {
    const key = [tally.statistic, tally.ruleset, tally.item].join('\n');
    sums.set(key, { ...tally, count: tally.count + (sums.get(key)?.count ?? 0) });
  }
  return inOrder([...sums], ([key]) => key).map(([, tally]) => tally);
}

function addTallies(tallies: readonly Tally[]): Prisma.Sql {
  const rows = tallies.map(
    ({ statistic, ruleset, item, count }) => Prisma.sql`(${statistic}, ${ruleset}, ${item}, ${count})`,
  );
  return Prisma.sql`
    INSERT INTO "Tally" ("statistic", "ruleset", "item", "count") VALUES ${Prisma.join(rows)}
    ON CONFLICT ("statistic", "ruleset", "item") DO UPDATE SET "count" = "Tally"."count" + excluded."count"`;
}

/** Raw, as `createMany` costs more for each row than all the rest of a shot. */
function addEntries(entries: readonly { gameId: string; entry: Entry }[]): Prisma.Sql {
  const rows = entries.map(({ gameId, entry: { seq, by, commandId, answer, events, at } }) => {
    // As JSON, since an id may be any string, and a text column would mangle some.
    const id = commandId === null ? null : JSON.stringify(commandId);
    return Prisma.sql`(${gameId}, ${seq}, ${by}, ${id}, ${answer}, ${FORMAT_VERSION}, ${JSON.stringify(events)}, ${new Date(at)})`;
  });
  return Prisma.sql`
    INSERT INTO "LogEntry" ("gameId", "seq", "by", "commandId", "answer", "version", "events", "at") VALUES ${Prisma.join(rows)}`;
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
  const additions = inOrder(
    writes.flatMap(({ addition }) => addition ?? []),
    ({ gameId }) => gameId,
  );
  const tallies = summed(additions.flatMap((addition) => addition.tallies));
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
  return [
    ...(games.length > 0 ? [client.game.createMany({ data: games })] : []),
    client.$executeRaw(addEntries([...openings, ...additions])),
    ...additions.flatMap(({ gameId, summary }) =>
      summary ? client.game.updateMany({ where: { id: gameId }, data: { ...columnsOf(summary), matchKey: null } }) : [],
    ),
    ...Array.from({ length: Math.ceil(tallies.length / TALLIES_A_STATEMENT) }, (_, part) =>
      client.$executeRaw(addTallies(tallies.slice(part * TALLIES_A_STATEMENT, (part + 1) * TALLIES_A_STATEMENT))),
    ),
  ];
}

/** The driver's own name for a failure, which is the same whether the statement was raw or not. */
function kindOf(error: unknown): string | undefined {
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: { kind?: string; originalCode?: string } } } };
  const cause = meta?.driverAdapterError?.cause;
  return cause?.originalCode === POSTGRESQL_DEADLOCK ? 'Deadlock' : cause?.kind;
}

/** Stores all of these in one transaction, or none of them. */
export async function writeTogether(client: PrismaClient, writes: readonly Write[]): Promise<WriteOutcome> {
  for (let tries = 1; ; tries++) {
    try {
      await client.$transaction(statementsFor(client, writes));
      return 'stored';
    } catch (error) {
      if (kindOf(error) === 'UniqueConstraintViolation') return 'conflict';
      if (kindOf(error) !== 'Deadlock' || tries === TRIES) throw error;
    }
  }
}
