import { createTranslator } from 'use-intl/core';
import messages from '@/lib/messages/en.json';
import type { ErrorBody } from '@/lib/protocol/room';
import type { Refusal } from '@/lib/refusal';

/** Scripts get the same sentences as the English pages. */
export const english = createTranslator({ locale: 'en', messages });

export function errorBodyOf({ code, details }: Refusal): ErrorBody {
  return { error: english(`refusal.${code}`, details), code, details };
}
