'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LEADERBOARD_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Leader, PlayerView } from '@/lib/protocol/players';
import { useApi } from '../_browser/api';
import { usePlayerId } from '../_browser/player';
import { pageIn, useQuery } from '../_browser/query';
import { MarkedName } from '../_player/player-link';
import { usePoolName, useRatingText } from '../_player/rating';
import { SectionHeading } from '../_ui/bar-charts';
import { Choice } from '../_ui/fields';
import { Link } from '../_ui/link';
import { Notice, Pending } from '../_ui/notices';
import { Pager } from '../_ui/pager';
import { OnlineBots } from '../_player/online-bots';

/** While there are fewer settled ratings than this, the provisional ones are shown under them. */
const FEW = 20;
const PODIUM = 3;

interface ListProps {
  readonly leaders: readonly Leader[];
  readonly areBots: boolean;
  /** The place of the first. Provisional ratings have no places. */
  readonly from?: number;
}

function Leaders({ leaders, areBots, from }: ListProps): ReactNode {
  const t = useTranslations('room');
  const ratingText = useRatingText();
  const own = usePlayerId();
  return (
    <ol className="card divide-y divide-line overflow-hidden">
      {leaders.map(({ player, name, rating }, index) => (
        <li key={player} className={clsx(player === own && 'bg-due')}>
          <Link
            href={`/player/${player}`}
            className="flex min-h-11 items-center gap-3 px-3 -outline-offset-2 hover:bg-sea"
          >
            {from && (
              <span
                className={clsx(
                  'grid h-7 min-w-7 shrink-0 place-items-center rounded-full text-sm',
                  from + index <= PODIUM ? 'bg-accent font-bold text-navy' : 'text-muted',
                )}
              >
                {from + index}
              </span>
            )}
            <span className="min-w-0 truncate p-px font-medium">
              <MarkedName occupant={{ name, playerId: player, bot: areBots }} />
            </span>
            {player === own && <span className="shrink-0 text-sm text-muted">{t('you')}</span>}
            <span className="ms-auto font-display text-lg font-bold">{ratingText({ rating, provisional: !from })}</span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** For a player who may be far down the list, or not on it. */
function OwnRating({ pool, shown }: { pool: string; shown: readonly Leader[] }): ReactNode {
  const t = useTranslations('leaderboard');
  const ratingText = useRatingText();
  const own = usePlayerId();
  const isMissing = own && !shown.some(({ player }) => player === own);
  const held = useApi<PlayerView>(isMissing ? '/me' : null).data?.ratings[pool];
  return held && <p className="font-medium">{t('yours', { rating: ratingText(held) })}</p>;
}

function Standings({ pool, areBots }: { pool: string; areBots: boolean }): ReactNode {
  const t = useTranslations('leaderboard');
  const [query, change] = useQuery();
  const page = pageIn(query);
  const path = `/leaderboard?pool=${pool}&bots=${areBots}`;
  const settled = useApi<Leader[]>(`${path}&page=${page}`);
  const areFew = page === 1 && settled.data !== undefined && settled.data.length < FEW;
  const rising = useApi<Leader[]>(areFew ? `${path}&provisional=true` : null);
  const [leaders, newcomers] = [settled.data, areFew ? rising.data?.slice(0, FEW) : []];
  if (!leaders || !newcomers) return <Pending problem={settled.error ?? rising.error} />;

  return (
    <section className="flex flex-col gap-3">
      {leaders.length + newcomers.length === 0 && (
        <div className="card">
          <Notice level="h2" title={t('empty')} detail={t(areBots ? 'noBots' : 'emptyDetail')}>
            {!areBots && (
              <Link href="/select" className="button button-primary">
                {t('play')}
              </Link>
            )}
          </Notice>
        </div>
      )}
      {leaders.length > 0 && (
        <Leaders leaders={leaders} areBots={areBots} from={(page - 1) * LEADERBOARD_PAGE_SIZE + 1} />
      )}
      {newcomers.length > 0 && (
        <>
          <SectionHeading>{t('rising')}</SectionHeading>
          <p className="-mt-2 text-sm text-muted">{t('risingDetail')}</p>
          <Leaders leaders={newcomers} areBots={areBots} />
        </>
      )}
      <Pager
        page={page}
        hasNext={leaders.length === LEADERBOARD_PAGE_SIZE}
        onGo={(to) => change({ page: String(to) })}
      />
      {!areBots && <OwnRating pool={pool} shown={[...leaders, ...newcomers]} />}
    </section>
  );
}

export function Leaderboard({ pools }: { pools: readonly string[] }): ReactNode {
  const t = useTranslations();
  const poolName = usePoolName();
  const [query, change] = useQuery();
  const pool = pools.find((one) => one === query.get('pool')) ?? pools[0] ?? '';
  const areBots = query.get('bots') === 'true';
  return (
    <div className="page flex max-w-2xl flex-col gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h1 className="heading">{t(areBots ? 'leaderboard.bots' : 'leaderboard.title')}</h1>
        <button className="min-h-8 text-sm underline" onClick={() => change({ bots: areBots ? '' : 'true', page: '' })}>
          {t(areBots ? 'leaderboard.showPeople' : 'leaderboard.showBots')}
        </button>
      </div>
      <Choice
        legend={t('create.game')}
        className="flex flex-wrap *:grow"
        options={pools.map((value) => ({ value, label: poolName(value) }))}
        value={pool}
        onChange={(chosen) => change({ pool: chosen, page: '' })}
      />
      <Standings pool={pool} areBots={areBots} />
      <p className="text-sm text-muted">{t('leaderboard.rule')}</p>
      {areBots && <OnlineBots />}
    </div>
  );
}
