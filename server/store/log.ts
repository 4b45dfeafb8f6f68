import DataLoader from 'dataloader';
import { chunk } from '@/lib/arrays';
import { FORMAT_VERSION } from '@/lib/room/stored';
import type { Tally } from '@/lib/tallies';
import { type DatabaseConnection, isConflict, isCorruption, isDeadlock, type Statements } from './connection';
import { Prisma, type PrismaClient } from './generated/sqlite/client';
import { endHunts } from './hunt-table';
import { addNotifications } from './push-table';
import { addResults } from './result-table';
import type { Append, EntryRow, NewGameRow, StoredEntry, Summary, Write } from './rows';

/** Under both databases' limits on the values in one statement. */
const ROWS_PER_STATEMENT = 120;

/** Rows are written in one order by every process, so that two transactions seldom wait for each other. */
function inOrder<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[] {
  return rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

function appendsOf(writes: readonly Write[]): Append[] {
  return inOrder(
    writes.flatMap(({ append }) => append ?? []),
    ({ gameId }) => gameId,
  );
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

/** Raw, as Prisma would compile `createMany` again for each number of rows. */
function addEntries(entries: readonly (NewGameRow | Append)[]): Prisma.Sql {
  const rows = entries.map(({ gameId, entry: { seq, by, commandId, answer, events, at } }) => {
    // As JSON, since an id may be any string, and a text column would mangle some.
    const id = commandId === null ? null : JSON.stringify(commandId);
    return Prisma.sql`(${gameId}, ${seq}, ${by}, ${id}, ${answer}, ${FORMAT_VERSION}, ${JSON.stringify(events)}, ${new Date(at)})`;
  });
  return Prisma.sql`
    INSERT INTO "LogEntry" ("gameId", "seq", "by", "commandId", "answer", "version", "events", "at")
    VALUES ${Prisma.join(rows)}`;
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

function gameRowOf({ gameId, settings, summary, entry, matchKey }: NewGameRow): Prisma.GameCreateManyInput {
  const { kind, rules } = settings;
  return {
    id: gameId,
    version: FORMAT_VERSION,
    settings: JSON.stringify(settings),
    kind,
    rules,
    createdAt: new Date(entry.at),
    matchKey,
    ...columnsOf(summary),
  };
}

function setStandings(games: readonly (NewGameRow | Append)[]): Prisma.Sql[] {
  const rows = games.flatMap(({ gameId, standings = [] }) =>
    standings.map(([playerId, standing]) => Prisma.sql`(${playerId}, ${gameId}, ${standing})`),
  );
  return chunk(rows, ROWS_PER_STATEMENT).map(
    (part) => Prisma.sql`
      INSERT INTO "Membership" ("playerId", "gameId", "standing") VALUES ${Prisma.join(part)}
      ON CONFLICT ("playerId", "gameId") DO UPDATE SET "standing" = excluded."standing"`,
  );
}

function resultsOf(writer: PrismaClient, appends: readonly Append[]): Statements {
  const results = appends.flatMap((append) => append.results ?? []);
  const pending = appends.flatMap(({ rated }) => {
    if (!rated) return [];
    const { players, endedAt, ...game } = rated;
    return { ...game, endedAt: new Date(endedAt), ownerId: players.owner, playerId: players.player };
  });
  return [
    ...addResults(results).map((sql) => writer.$executeRaw(sql)),
    ...(pending.length > 0 ? [writer.pendingRating.createMany({ data: pending })] : []),
  ];
}

function rewritesOf(writer: PrismaClient, { gameId, rewrites = [] }: Append): Statements {
  return rewrites.map(({ seq, events }) =>
    writer.logEntry.updateMany({
      where: { gameId, seq },
      data: { events: JSON.stringify(events), version: FORMAT_VERSION, commandId: null },
    }),
  );
}

/** They fail as a whole if any entry has lost its race. */
export function statementsFor(writer: PrismaClient, writes: readonly Write[]): Statements {
  const newGames = writes.flatMap(({ newGame }) => newGame ?? []);
  const appends = appendsOf(writes);
  const tallies = summed(appends.flatMap((append) => append.tallies));
  return [
    ...(newGames.length > 0 ? [writer.game.createMany({ data: newGames.map(gameRowOf) })] : []),
    ...chunk([...newGames, ...appends], ROWS_PER_STATEMENT).map((part) => writer.$executeRaw(addEntries(part))),
    ...appends.flatMap(({ gameId, summary }) =>
      summary ? writer.game.updateMany({ where: { id: gameId }, data: { matchKey: null, ...columnsOf(summary) } }) : [],
    ),
    ...appends.flatMap((append) => rewritesOf(writer, append)),
    ...setStandings([...newGames, ...appends]).map((sql) => writer.$executeRaw(sql)),
    ...resultsOf(writer, appends),
    ...endHunts(
      writer,
      appends.flatMap(({ hunted }) => hunted ?? []),
    ),
    ...addNotifications([...newGames, ...appends]).map((sql) => writer.$executeRaw(sql)),
    ...chunk(tallies, ROWS_PER_STATEMENT).map((part) => writer.$executeRaw(addTallies(part))),
  ];
}

const TRIES = 3;

/** One commit. False if one of the statements does not fit what is stored, and so none took effect. */
export async function writeUnlessConflict(
  connection: DatabaseConnection,
  statements: () => Statements,
): Promise<boolean> {
  for (let tries = 1; ; tries++) {
    try {
      await connection.write(statements());
      return true;
    } catch (error) {
      if (isConflict(error)) return false;
      if (!isDeadlock(error) || tries === TRIES) throw error;
    }
  }
}

const GAMES_PER_QUERY = 200;

type Wanted = readonly [gameId: string, after: number];

export interface LogRow extends Pick<EntryRow, 'by' | 'commandId' | 'answer'> {
  readonly seq: number | bigint;
  readonly version: number | bigint;
  readonly events: string;
  readonly at: Date;
}

type Row = LogRow & { readonly place: number | bigint };

export function entryOf({ seq, by, at, commandId, answer, events, version }: LogRow): StoredEntry {
  return {
    seq: Number(seq),
    by,
    at: at.getTime(),
    commandIdJson: commandId,
    answer,
    events: { json: events, version: Number(version) },
  };
}

/** Gives a function that reads a game's entries after a seq. Reads that are asked for together share one query. */
export function logReader(reader: PrismaClient): (gameId: string, after: number) => Promise<StoredEntry[]> {
  async function read(wanted: readonly Wanted[]): Promise<Row[][]> {
    const values = wanted.map(
      ([gameId, after], place) => Prisma.sql`(${Prisma.raw(String(place))}, ${gameId}, CAST(${after} AS INTEGER))`,
    );
    const rows = await reader.$queryRaw<Row[]>`
      SELECT wanted.column1 AS place, "seq", "by", "commandId", "answer", "version", "events", "at"
      FROM (VALUES ${Prisma.join(values)}) AS wanted CROSS JOIN "LogEntry"
      WHERE "gameId" = wanted.column2 AND "seq" > wanted.column3 ORDER BY "seq"`;
    const found = wanted.map((): Row[] => []);
    for (const row of rows) found[Number(row.place)]?.push(row);
    return found;
  }
  /** Damage to one game's rows must not fail the games that are read beside it. */
  function readEach(wanted: readonly Wanted[]): Promise<(Row[] | Error)[]> {
    const readAlone = async (one: Wanted): Promise<Row[]> => (await read([one])).flat();
    return read(wanted).catch((error: unknown) => {
      if (wanted.length === 1 || !isCorruption(error)) throw error;
      return Promise.all(wanted.map((one) => readAlone(one).catch((cause: Error) => cause)));
    });
  }
  const loader = new DataLoader(readEach, {
    cache: false,
    maxBatchSize: GAMES_PER_QUERY,
    batchScheduleFn: (run) => setImmediate(run),
  });
  return async (gameId, after) => (await loader.load([gameId, after])).map(entryOf);
}
