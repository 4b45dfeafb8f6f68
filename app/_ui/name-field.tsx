'use client';

import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { preferences, usePlayerName, withoutControls } from '../_browser/preferences';
import { usePlayerId } from '../_browser/player';
import { lazy } from './lazy';
import { useIsSafeMode } from '../_browser/site';

const AfreshDialog = lazy(() => import('../_player/afresh').then((loaded) => loaded.AfreshDialog), {
  onMissing: ({ onClose }) => onClose(),
});

function remember(name: string): void {
  preferences.update(() => ({ name }));
}

/** For the next person at a shared computer. */
function NotYou(): ReactNode {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  if (!usePlayerId()) return null;
  return (
    <>
      <button type="button" className="-my-1 py-1 text-sm text-muted underline" onClick={() => setOpen(true)}>
        {t('afresh.notYou')}
      </button>
      {isOpen && <AfreshDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function NameField(): ReactNode {
  const t = useTranslations('name');
  const id = useId();
  const isSafeMode = useIsSafeMode();
  const { name } = preferences.use();
  const { suggestion } = usePlayerName();
  useEffect(() => {
    if (preferences.get().name === null) remember(suggestion());
  }, [suggestion]);
  return (
    <div>
      <div className="mb-2 flex gap-3">
        <label htmlFor={id} className="caption">
          {t('label')}
        </label>
        <NotYou />
      </div>
      <div className="flex gap-2">
        <input
          id={id}
          dir="auto"
          className="field"
          autoComplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          required
          readOnly={isSafeMode}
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
      {isSafeMode && <p className="mt-1 text-sm text-muted">{t('generatedOnly')}</p>}
    </div>
  );
}
