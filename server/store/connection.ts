import type { Bus } from './bus';
import type { Prisma, PrismaClient } from './generated/sqlite/client';

export type Statements = Prisma.PrismaPromise<unknown>[];

/** To `inspect` is to read a database as it is, perhaps beside a server: nothing is created, migrated or locked. */
export type Purpose = 'serve' | 'inspect';

/** All that differs between the two databases. */
export interface DatabaseConnection {
  /** It makes statements, which only `write` may run. */
  readonly writer: PrismaClient;
  /** All or none of them. */
  readonly write: (statements: Statements) => Promise<unknown[]>;
  /** Never sees a transaction that may yet be rolled back. */
  readonly reader: PrismaClient;
  /** Whether a game's log is known to end at `seq`, where that can be told at next to no cost. */
  readonly endsAt: (gameId: string, seq: number) => boolean;
  /** Null where one process has the database to itself. */
  readonly bus: Bus | null;
  /** What the host should be told of a database that can be used, but not fully. */
  readonly warning: string | null;
  /** Has the database look through its own pages, where it can. */
  readonly isDamaged: () => boolean;
  /** Gets rid of the copies of changed pages that the database keeps for a while, where it can be told to. */
  readonly dropOldPages: () => Promise<unknown>;
  readonly close: () => Promise<void>;
}

/** Prisma keeps a plan for each mix of statements that a commit has had, and would keep a thousand. */
export const CLIENT_OPTIONS = { queryPlanCacheMaxSize: 100 };

/** One statement needs no transaction, which would cost half as much again. */
export function atomically(writer: PrismaClient, statements: Statements): Promise<unknown[]> {
  return statements.length > 1 ? writer.$transaction(statements) : Promise.all(statements);
}

const POSTGRESQL_CODES = { deadlock: '40P01', gameDeleted: '23503' };
/** From the trigger that the migrations put on the log. */
const GAP_MESSAGE = 'would leave a gap in the log';

/** As the driver gives it, which is the same whether the statement was raw or not. */
function failureIn(error: unknown): { kind?: string; originalCode?: string; originalMessage?: string } {
  const { meta } = error as { meta?: { driverAdapterError?: { cause?: object } } };
  return meta?.driverAdapterError?.cause ?? {};
}

/** A write did not fit what is stored: its key is taken, its game is gone, or the entry before it is missing. */
export function isConflict(error: unknown): boolean {
  const { kind, originalCode, originalMessage = '' } = failureIn(error);
  return (
    kind === 'UniqueConstraintViolation' ||
    originalCode === POSTGRESQL_CODES.gameDeleted ||
    originalMessage.includes(GAP_MESSAGE)
  );
}

/** For a write that is as good as done if another process has got there first. */
export function unlessConflict(error: unknown): void {
  if (!isConflict(error)) throw error;
}

export function isDeadlock(error: unknown): boolean {
  return failureIn(error).originalCode === POSTGRESQL_CODES.deadlock;
}

/** The database found its own pages damaged. */
export function isCorruption(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX00[12])/.test(failureIn(error).originalCode ?? (error as { code?: string }).code ?? '');
}
