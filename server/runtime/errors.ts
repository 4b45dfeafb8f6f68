import { createTranslator } from 'use-intl/core';
import messages from '@/lib/messages/en.json' with { type: 'json' };
import type { ErrorBody } from '@/lib/protocol/room';
import type { Refusal } from '@/lib/refusal';

/** Something that the host can put right. It stops start-up with its message as the one line printed. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  // Where a name has several addresses, Node.js gathers the failures in one error with no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Scripts get the same sentences as the English pages. */
export const english = createTranslator({ locale: 'en', messages });

export function errorBodyOf({ code, details }: Refusal): ErrorBody {
  return { error: english(`refusal.${code}`, details), code, details };
}
