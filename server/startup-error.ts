/** Something that the host can put right. It stops start-up with its message as the one line printed. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
