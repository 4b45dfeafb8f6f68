import DataLoader from 'dataloader';
import { Prisma, type PrismaClient } from './generated/sqlite/client';
import { readJson } from './json';
import type { Entry } from './records';

const GAMES_A_QUERY = 200;

type Wanted = readonly [gameId: string, after: number];

interface Row extends Pick<Entry, 'by' | 'commandId' | 'answer'> {
  readonly place: number | bigint;
  readonly seq: number | bigint;
  readonly version: number | bigint;
  readonly events: string;
  readonly at: Date;
}

function entryOf({ seq, by, at, commandId, answer, events, version }: Row): Entry {
  return {
    seq: Number(seq),
    by,
    at: at.getTime(),
    commandId: commandId === null ? null : String(readJson(commandId, Number(version))),
    answer,
    events: readJson(events, Number(version)),
  };
}

/** Gives a function that reads a game's entries after a seq. Reads that are asked for together share one query. */
export function logReader(reader: PrismaClient): (gameId: string, after: number) => Promise<Entry[]> {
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
  const loader = new DataLoader(read, {
    cache: false,
    maxBatchSize: GAMES_A_QUERY,
    batchScheduleFn: (run) => setImmediate(run),
  });
  return async (gameId, after) => (await loader.load([gameId, after])).map(entryOf);
}
