'use client';

import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { preferences } from '../_browser/preferences';
import { Dialog } from './dialog';

export function SettingsButton(): ReactNode {
  const t = useTranslations('settings');
  const [isOpen, setOpen] = useState(false);
  const chosen = preferences.use();
  return (
    <>
      <button className="header-item" aria-label={t('title')} onClick={() => setOpen(true)}>
        <Settings />
      </button>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          {(['aimFirst', 'sound'] as const).map((setting) => (
            <label key={setting} className="flex cursor-pointer gap-3">
              <input
                type="checkbox"
                className="size-6 shrink-0 accent-accent"
                checked={chosen[setting]}
                onChange={({ target }) => preferences.update(() => ({ [setting]: target.checked }))}
              />
              <span>
                <span className="block font-medium">{t(setting)}</span>
                <span className="text-sm text-muted">{t(`${setting}Detail`)}</span>
              </span>
            </label>
          ))}
        </Dialog>
      )}
    </>
  );
}
