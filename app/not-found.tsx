import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from './_ui/notices';

export default function NotFound(): ReactNode {
  const t = useTranslations('site');
  return (
    <Notice title={t('notFound')} detail={t('notFoundDetail')}>
      <Link href="/" className="button button-primary">
        {t('menu')}
      </Link>
    </Notice>
  );
}
