import type { Connection } from './connection';
import { isConflict, isDeadlock } from './errors';
import type { Write, WriteOutcome } from './records';
import { racingStatementFor, statementsFor } from './statements';

const TRIES = 3;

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

/** One commit, with an outcome for each write. Null if one of them does not fit what is stored, and so none was stored. */
export async function writeTogether(connection: Connection, writes: readonly Write[]): Promise<WriteOutcome[] | null> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(connection, writes);
    } catch (error) {
      if (isConflict(error)) return null;
      if (!isDeadlock(error) || tries === TRIES) throw error;
    }
  }
}
