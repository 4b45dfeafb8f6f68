'use client';

import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { preferences } from '../_browser/preferences';
import { CheckersLooks } from '../_checkers/looks';
import { Dialog } from './dialog';
import { Toggle } from './toggle';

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
          {(['sound', 'aimFirst', 'oneBoard', 'squareNumbers'] as const).map((setting) => (
            <Toggle
              key={setting}
              label={t(setting)}
              detail={t(`${setting}Detail`)}
              isOn={chosen[setting]}
              onChange={(isOn) => preferences.update(() => ({ [setting]: isOn }))}
            />
          ))}
          <CheckersLooks />
        </Dialog>
      )}
    </>
  );
}
