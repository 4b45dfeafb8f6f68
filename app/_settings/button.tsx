'use client';

import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { lazy } from '../_ui/lazy';

const SettingsPanel = lazy(() => import('./panel').then((panel) => panel.loadSettingsPanel()), {
  onMissing: ({ onClose }) => onClose(),
});

export function SettingsButton(): ReactNode {
  const t = useTranslations('settings');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="header-item" onClick={() => setOpen(true)}>
        <Settings />
        <span className="lg:sr-only">{t('title')}</span>
      </button>
      {isOpen && <SettingsPanel onClose={() => setOpen(false)} />}
    </>
  );
}
