import type { DatabaseConnection } from './connection';
import { isConflict, isDeadlock } from './errors';
import type { Write, WriteOutcome } from './records';
import { insertIgnoringConflicts, statementsFor } from './statements';

const TRIES = 3;

/** Most writes are one entry and nothing else. Such a one can lose its race without undoing the others. */
function isLogOnly({ newGame: newGame, append: append }: Write): boolean {
  return !newGame && !append?.summary && !append?.tallies.length;
}

async function attempt(connection: DatabaseConnection, writes: readonly Write[]): Promise<WriteOutcome[]> {
  const lone = writes.filter(isLogOnly);
  const [won] = await connection.write([
    ...insertIgnoringConflicts(connection, lone),
    ...statementsFor(
      connection,
      writes.filter((write) => !isLogOnly(write)),
    ),
  ]);
  const stored = new Set<string | undefined>(
    lone.length > 0 ? (won as { gameId: string }[]).map(({ gameId }) => gameId) : [],
  );
  return writes.map((write) => (isLogOnly(write) && !stored.has(write.append?.gameId) ? 'conflict' : 'stored'));
}

/** One commit, with an outcome for each write. Null if one of them does not fit what is stored, and so none was stored. */
export async function writeTogether(
  connection: DatabaseConnection,
  writes: readonly Write[],
): Promise<WriteOutcome[] | null> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(connection, writes);
    } catch (error) {
      if (isConflict(error)) return null;
      if (!isDeadlock(error) || tries === TRIES) throw error;
    }
  }
}
