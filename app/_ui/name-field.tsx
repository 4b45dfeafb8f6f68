'use client';

import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId } from 'react';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { preferences, usePlayerName, withoutControls } from '../_browser/preferences';

function remember(name: string): void {
  preferences.update(() => ({ name }));
}

export function NameField(): ReactNode {
  const t = useTranslations('name');
  const id = useId();
  const { name } = preferences.use();
  const { suggestion } = usePlayerName();
  useEffect(() => {
    if (preferences.get().name === null) remember(suggestion());
  }, [suggestion]);
  return (
    <div>
      <label htmlFor={id} className="caption mb-2 block">
        {t('label')}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          dir="auto"
          className="field"
          autoComplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          required
          value={name ?? ''}
          onChange={({ target }) => remember(withoutControls(target.value))}
        />
        <button
          type="button"
          className="button button-icon w-11"
          aria-label={t('suggest')}
          title={t('suggest')}
          onClick={() => remember(suggestion())}
        >
          <Dices />
        </button>
      </div>
    </div>
  );
}
