'use client';

import { EyeOff, Link2, Medal, SlidersHorizontal, Smartphone, Users, WifiOff, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useOffline } from 'next/offline';
import type { ReactNode } from 'react';
import { ERASED } from '@/lib/pages';
import type { Listing } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { useQuickMatch } from '../_browser/new-game';
import { usePlayerId } from '../_browser/player';
import { hasOfflineCopy } from '../_offline/register';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';

export function OfflineNotice(): ReactNode {
  const t = useTranslations('menu');
  const { error } = useApi<Listing[]>('/games');
  if (!(useOffline() || error?.code === 'offline') || !hasOfflineCopy()) return null;
  return (
    <p role="status" className="card flex items-center gap-2.5 px-3 py-2 text-sm">
      <WifiOff />
      {t('offline')}
    </p>
  );
}

export function ErasedNotice(): ReactNode {
  const t = useTranslations('menu');
  const player = usePlayerId();
  if (!useSearchParams().has(ERASED) || player) return null;
  return (
    <p role="status" className="card px-3 py-2 text-sm">
      {t('erased')}
    </p>
  );
}

export function WithPeople(): ReactNode {
  const t = useTranslations('menu');
  const match = useQuickMatch();
  return (
    <div className="flex flex-wrap gap-2 *:min-h-11 *:grow max-[400px]:text-sm [&_.button]:gap-1.5 [&_.button]:px-1.5">
      <Link href="/create?opponent=friend" className="button rounded-xl">
        <Link2 />
        {t('friend')}
      </Link>
      <button className="button rounded-xl" onClick={() => match.run()}>
        <Zap />
        {t(match.busy ? 'matching' : 'quick')}
      </button>
      <ProblemLine problem={match.problem} />
    </div>
  );
}

const WAY =
  'flex min-h-9 w-fit items-center gap-2 text-muted underline-offset-2 hover:text-ink [&>span:first-of-type]:underline';

export function OtherWays(): ReactNode {
  const t = useTranslations('menu');
  const { data: open = [] } = useApi<Listing[]>('/games');
  return (
    <div>
      <Link href="/create?opponent=computer" className={WAY}>
        <SlidersHorizontal />
        <span>{t('otherRules')}</span>
      </Link>
      <Link href="/create?opponent=device" className={WAY}>
        <Smartphone />
        <span>{t('oneDevice')}</span>
      </Link>
      <Link href="/hunt" className={WAY}>
        <EyeOff />
        <span>{t('hide')}</span>
      </Link>
      <Link href="/tournaments" className={WAY}>
        <Medal />
        <span>{t('tournaments')}</span>
      </Link>
      <Link href="/select" className={WAY}>
        <Users />
        <span>{t('stranger')}</span>{' '}
        {open.length > 0 && <span className="text-sm text-accent-ink">{t('openGames', { count: open.length })}</span>}
      </Link>
    </div>
  );
}
