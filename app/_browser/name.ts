import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { pick } from '@/lib/random';
import { preferences } from './preferences';

export interface Naming {
  readonly suggestion: () => string;
  /** The remembered name. A blank one is first replaced by a suggestion. */
  readonly current: () => string;
}

export function useNaming(): Naming {
  const t = useTranslations('name');
  const suggestion = useCallback(
    () => [t('firstWords'), t('secondWords')].map((words) => pick(Math.random, words.split(' '))).join(' '),
    [t],
  );

  function current(): string {
    const name = preferences.get().name?.trim() || suggestion();
    preferences.update(() => ({ name }));
    return name;
  }

  return { suggestion, current };
}
