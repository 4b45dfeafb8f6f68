'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ADDRESS_DAYS, MAX_ADDRESS_BAN_HOURS, REPORT_DAYS, type SiteFacts } from '@/lib/protocol/site';
import { useApi } from '../_browser/api';
import { Contact } from '../_menu/footer';
import { Chapter } from '../_ui/chapter';
import { Link } from '../_ui/link';
import { Pending } from '../_ui/notices';

function Facts({ site: { safeMode, moderated, retentionDays, contact } }: { site: SiteFacts }): ReactNode {
  const t = useTranslations('privacy');
  const chapters = {
    games: [t(safeMode ? 'safeWords' : 'words'), t('moves'), t('kept', { days: retentionDays ?? 0 })],
    player: [t('profile'), t('devices')],
    address: [moderated ? t('hashed', { days: ADDRESS_DAYS, hours: MAX_ADDRESS_BAN_HOURS }) : t('notStored')],
    host: [t('reports', { days: REPORT_DAYS }), moderated && t('moderated')],
    browser: [t('cookies'), t('noOtherSites')],
  };
  return (
    <>
      {(Object.keys(chapters) as (keyof typeof chapters)[]).map((id) => (
        <Chapter key={id} id={id} title={t(`chapters.${id}`)} lead={chapters[id].filter(Boolean).join(' ')} />
      ))}
      <Chapter id="control" title={t('chapters.control')} lead={t('control')}>
        <Link href="/account" className="button w-fit">
          {t('toAccount')}
        </Link>
        {contact && <p>{t.rich('contact', { contact: () => <Contact contact={contact} /> })}</p>}
      </Chapter>
    </>
  );
}

/** What this server stores, under its present settings. */
export function Privacy(): ReactNode {
  const t = useTranslations('privacy');
  const { data: site, error } = useApi<SiteFacts>('/site');
  return (
    <div className="page flex max-w-2xl flex-col gap-6">
      <h1 className="heading">{t('title')}</h1>
      <p>{t('lead')}</p>
      {site ? <Facts site={site} /> : <Pending problem={error} />}
    </div>
  );
}
