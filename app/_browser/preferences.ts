import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import * as v from 'valibot';
import { VISIBLE_CHARACTER } from '@/lib/protocol/limits';
import { pick } from '@/lib/random';
import { persisted } from './persisted';

/** Each game keeps its own settings under the same key, in a store of its own. */
export const preferences = persisted(
  'preferences',
  'browser',
  v.looseObject({
    /** Null until one has been suggested. */
    name: v.fallback(v.nullable(v.string()), null),
    sound: v.fallback(v.boolean(), true),
    /** Hides what others say in the chat. */
    muted: v.fallback(v.boolean(), false),
  }),
);

export interface PlayerNames {
  readonly suggestion: () => string;
  /** The remembered name. A blank one is first replaced by a suggestion. */
  readonly current: () => string;
}

/** Pasted text can hold a tab or a line break, which a field hides and the server refuses. */
export function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]+/gu, ' ');
}

export function usePlayerName(): PlayerNames {
  const t = useTranslations('name');
  const suggestion = useCallback(
    () => [t('firstWords'), t('secondWords')].map((words) => pick(Math.random, words.split(' '))).join(' '),
    [t],
  );

  function current(): string {
    const typed = withoutControls(preferences.get().name ?? '').trim();
    const name = VISIBLE_CHARACTER.test(typed) ? typed : suggestion();
    preferences.update(() => ({ name }));
    return name;
  }

  return { suggestion, current };
}
