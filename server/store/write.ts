import type { Connection } from './connection';
import type { Write, WriteOutcome } from './records';
import { racingStatementFor, statementsFor } from './statements';

const POSTGRESQL_CODES = { deadlock: '40P01', gameDeleted: '23503' };
const TRIES = 3;

/** As the driver gives it, which is the same whether the statement was raw or not. */
function failureIn(error: unknown): { kind?: string; originalCode?: string } {
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: object } } };
  return meta?.driverAdapterError?.cause ?? {};
}

/** Most writes are one entry and nothing else. Such a one can lose its race without undoing the others. */
function isLone({ opening, addition }: Write): boolean {
  return !opening && !addition?.summary && !addition?.tallies.length;
}

async function attempt(connection: Connection, writes: readonly Write[]): Promise<WriteOutcome[]> {
  const lone = writes.filter(isLone);
  const [won] = await connection.write([
    ...racingStatementFor(connection, lone),
    ...statementsFor(
      connection,
      writes.filter((write) => !isLone(write)),
    ),
  ]);
  const stored = new Set<string | undefined>(
    lone.length > 0 ? (won as { gameId: string }[]).map(({ gameId }) => gameId) : [],
  );
  return writes.map((write) => (isLone(write) && !stored.has(write.addition?.gameId) ? 'conflict' : 'stored'));
}

/** One commit, with an outcome for each write. Null if a write of several rows lost a race, and nothing was stored. */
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
