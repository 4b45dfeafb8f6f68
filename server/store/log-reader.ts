import DataLoader from 'dataloader';
import { isCorruption } from './errors';
import { Prisma, type PrismaClient } from './generated/sqlite/client';
import type { EntryRow, StoredEntry } from './records';

const GAMES_PER_QUERY = 200;

type Wanted = readonly [gameId: string, after: number];

interface Row extends Pick<EntryRow, 'by' | 'commandId' | 'answer'> {
  readonly place: number | bigint;
  readonly seq: number | bigint;
  readonly version: number | bigint;
  readonly events: string;
  readonly at: Date;
}

function entryOf({ seq, by, at, commandId, answer, events, version }: Row): StoredEntry {
  return {
    seq: Number(seq),
    by,
    at: at.getTime(),
    commandId: commandId === null ? null : { json: commandId, version: Number(version) },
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
