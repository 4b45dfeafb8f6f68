import type { Prisma, PrismaClient } from './generated/sqlite/client';

/** Carries messages to the other processes on the same database. Any of them may be lost. */
export interface Bus {
  send(topic: string, message: unknown): void;
  /** What comes is what another Wardroom sent under this topic. */
  listen(topic: string, hear: (message: never) => void): void;
}

export type Statements = Prisma.PrismaPromise<unknown>[];

/** To `inspect` is to read a database as it is, perhaps beside a server: nothing is created, migrated or locked. */
export type Purpose = 'serve' | 'inspect';

/** All that differs between the two databases. */
export interface DatabaseConnection {
  readonly dialect: 'sqlite' | 'postgresql';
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
  readonly close: () => Promise<void>;
}

/** Prisma keeps a plan for each mix of statements that a commit has had, and would keep a thousand. */
export const CLIENT_OPTIONS = { queryPlanCacheMaxSize: 100 };

/** One statement needs no transaction, which would cost half as much again. */
export function atomically(writer: PrismaClient, statements: Statements): Promise<unknown[]> {
  return statements.length > 1 ? writer.$transaction(statements) : Promise.all(statements);
}
