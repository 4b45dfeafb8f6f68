import type { Tally } from '@/lib/game';
import { FORMAT_VERSION } from '@/lib/room/events';
import type { Connection } from './connection';
import { Prisma } from './generated/sqlite/client';
import type { Addition, Entry, Summary, Write, WriteOutcome } from './records';

const POSTGRESQL_CODES = { deadlock: '40P01', gameDeleted: '23503' };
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

/** For each database, the rows in a JSON list of lists. */
const ROWS_IN = {
  sqlite: (json: string) => Prisma.sql`
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7
    FROM json_each(${json}) WHERE true`,
  postgresql: (json: string) => Prisma.sql`
    SELECT value ->> 0, (value ->> 1)::int, value ->> 2, value ->> 3, value ->> 4, (value ->> 5)::int, value ->> 6, (value ->> 7)::timestamp
    FROM jsonb_array_elements(${json}::text::jsonb)`,
};

/** Raw, and as one value: Prisma does much for each value that it is given. */
function addEntries({ dialect }: Connection, entries: readonly { gameId: string; entry: Entry }[]): Prisma.Sql {
  const rows = entries.map(({ gameId, entry: { seq, by, commandId, answer, events, at } }) => {
    // As JSON, since an id may be any string, and a text column would mangle some.
    const id = commandId === null ? null : JSON.stringify(commandId);
    return [
      gameId,
      seq,
      by,
      id,
      answer,
      FORMAT_VERSION,
      JSON.stringify(events),
      new Date(at).toISOString().replace('Z', '+00:00'),
    ];
  });
  return Prisma.sql`
    INSERT INTO "LogEntry" ("gameId", "seq", "by", "commandId", "answer", "version", "events", "at")
    ${ROWS_IN[dialect](JSON.stringify(rows))}`;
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

function statementsFor(connection: Connection, writes: readonly Write[]): Prisma.PrismaPromise<unknown>[] {
  const client = connection.writer;
  if (writes.length === 0) return [];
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
    client.$executeRaw(addEntries(connection, [...openings, ...additions])),
    ...additions.flatMap(({ gameId, summary }) =>
      summary ? client.game.updateMany({ where: { id: gameId }, data: { ...columnsOf(summary), matchKey: null } }) : [],
    ),
    ...Array.from({ length: Math.ceil(tallies.length / TALLIES_A_STATEMENT) }, (_, part) =>
      client.$executeRaw(addTallies(tallies.slice(part * TALLIES_A_STATEMENT, (part + 1) * TALLIES_A_STATEMENT))),
    ),
  ];
}

/** As the driver gives it, which is the same whether the statement was raw or not. */
function failureIn(error: unknown): { kind?: string; originalCode?: string } {
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: object } } };
  return meta?.driverAdapterError?.cause ?? {};
}

/** Most writes are one entry and nothing else. Such a one can lose its race without undoing the others. */
function loneEntryOf({ opening, addition }: Write): Addition | undefined {
  return opening || addition?.summary || addition?.tallies.length ? undefined : addition;
}

async function attempt(connection: Connection, writes: readonly Write[]): Promise<WriteOutcome[]> {
  const { writer } = connection;
  const lone = inOrder(
    writes.flatMap((write) => loneEntryOf(write) ?? []),
    ({ gameId }) => gameId,
  );
  const others = statementsFor(
    connection,
    writes.filter((write) => !loneEntryOf(write)),
  );
  const racing =
    lone.length === 0
      ? []
      : [writer.$queryRaw`${addEntries(connection, lone)} ON CONFLICT DO NOTHING RETURNING "gameId"`];
  const [won] = await writer.$transaction([...racing, ...others]);
  const stored = new Set(lone.length === 0 ? [] : (won as { gameId: string }[]).map(({ gameId }) => gameId));
  return writes.map((write) =>
    !loneEntryOf(write) || stored.has(write.addition?.gameId ?? '') ? 'stored' : 'conflict',
  );
}

/** One transaction, with an outcome for each write. Null if a write of several rows lost a race, and nothing was stored. */
export async function writeTogether(connection: Connection, writes: readonly Write[]): Promise<WriteOutcome[] | null> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(connection, writes);
    } catch (error) {
      const { kind, originalCode } = failureIn(error);
      if (kind === 'UniqueConstraintViolation' || originalCode === POSTGRESQL_CODES.gameDeleted) return null;
      if (originalCode !== POSTGRESQL_CODES.deadlock || tries === TRIES) throw error;
    }
  }
}
