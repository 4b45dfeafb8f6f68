'use client';

import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { lazy } from './lazy';

const SettingsPanel = lazy(() => import('./settings-panel').then((panel) => panel.SettingsPanel), {
  onMissing: ({ onClose }) => onClose(),
});

export function SettingsButton(): ReactNode {
  const t = useTranslations('settings');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="header-item" aria-label={t('title')} onClick={() => setOpen(true)}>
        <Settings />
      </button>
      {isOpen && <SettingsPanel onClose={() => setOpen(false)} />}
    </>
  );
}
