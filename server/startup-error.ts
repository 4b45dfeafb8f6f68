/** Something that the host can put right. It stops start-up with its message as the one line printed. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  // Where a name has several addresses, Node.js gathers the failures in one error with no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
