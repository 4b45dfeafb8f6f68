'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from './_ui/notices';

export default function Fault(): ReactNode {
  const t = useTranslations('site');
  return (
    <Notice title={t('fault')} detail={t('faultDetail')}>
      <button className="button button-primary" onClick={() => location.reload()}>
        {t('retry')}
      </button>
    </Notice>
  );
}
