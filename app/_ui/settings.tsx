'use client';

import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';

const SettingsPanel = dynamic(() => import('./settings-panel').then((panel) => panel.SettingsPanel));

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
