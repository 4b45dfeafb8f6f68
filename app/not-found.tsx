import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from './_ui/link';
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
