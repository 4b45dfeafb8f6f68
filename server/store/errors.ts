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

export function isDeadlock(error: unknown): boolean {
  return failureIn(error).originalCode === POSTGRESQL_CODES.deadlock;
}

/** The database found its own pages damaged. */
export function isCorruption(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX00[12])/.test(failureIn(error).originalCode ?? (error as { code?: string }).code ?? '');
}
