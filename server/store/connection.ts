import type { PrismaClient } from './generated/sqlite/client';

/** Carries messages to the other processes on the same database. Any of them may be lost. */
export interface Exchange {
  send(topic: string, message: unknown): void;
  /** What comes is what another Wardroom sent under this topic. */
  listen(topic: string, hear: (message: never) => void): void;
}

/** All that differs between the two databases. */
export interface Connection {
  readonly dialect: 'sqlite' | 'postgresql';
  readonly writer: PrismaClient;
  /** Never sees a transaction that may yet be rolled back. */
  readonly reader: PrismaClient;
  /** Whether a game's log is known to end at `seq`, where that can be told at next to no cost. */
  readonly endsAt: (gameId: string, seq: number) => boolean;
  /** Null where one process has the database to itself. */
  readonly exchange: Exchange | null;
  readonly close: () => Promise<void>;
}

/** Prisma keeps a plan for each mix of statements that a commit has had, and would keep a thousand. */
export const CLIENT_OPTIONS = { queryPlanCacheMaxSize: 100 };
