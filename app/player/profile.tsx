'use client';

import { Ban, KeyRound, Swords, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, use, useEffect, useState } from 'react';
import type { Account } from '@/lib/protocol/account';
import type { Profile } from '@/lib/protocol/players';
import { rankFor } from '@/lib/rating/ranks';
import { api, useAction, useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { usePlayerId } from '../_browser/player';
import { hasNoOtherWayIn } from '../_player/afresh';
import { Emblem } from '../_player/emblem';
import { OwnPage } from '../_player/own-page';
import { Panels, SectionHeading } from '../_ui/bar-charts';
import { Confirm } from '../_ui/confirm';
import { untilLoaded } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { Notice, Pending, ProblemLine } from '../_ui/notices';
import { bidiIsolate, PlayerName } from '../_ui/player-name';
import { RecordPanel } from '../_ui/record-panel';
import { TapGuard } from '../_ui/tap-guard';
import { loadParts } from '../games';
import { FinishedGames } from './finished-games';
import { AccuracyPanel, RatingPanels } from './graphs';
import { Podiums } from './podiums';
import { ReportButton } from '../_report/report-button';

const ownParts = untilLoaded(() => loadParts('profile'));

function Heading({ profile }: { profile: Profile }): ReactNode {
  const t = useTranslations('profile');
  const dayText = useDayText();
  const wins = profile.record.reduce((sum, { results }) => sum + results.win, 0);
  const { held, next } = rankFor(wins);
  return (
    <div className="flex min-w-0 grow basis-72 items-center gap-4">
      <Emblem player={profile.player} className="size-16 sm:size-20" />
      <div className="min-w-0">
        <h1 className="heading">
          <PlayerName occupant={profile} />
        </h1>
        <p>
          <b className="font-semibold">{t(`ranks.${held.rank}`)}</b>
          {next && (
            <span className="text-sm text-muted">
              {' · '}
              {t('nextRank', { wins: next.wins - wins, rank: t(`ranks.${next.rank}`) })}
            </span>
          )}
        </p>
        <p className="text-sm text-muted">{t('since', { day: dayText(profile.since) })}</p>
      </div>
    </div>
  );
}

function Blocking({ profile, onChange }: { profile: Profile; onChange: () => Promise<unknown> }): ReactNode {
  const t = useTranslations('block');
  const [isAsking, setAsking] = useState(false);
  const send = (verb: 'block' | 'unblock'): Promise<unknown> =>
    api(`/players/${profile.player}/${verb}`, {}).then(onChange);
  const unblock = useAction(async () => void (await send('unblock')));
  const isBlocked = profile.viewer?.blocks;
  return (
    <>
      <button className="button" onClick={() => (isBlocked ? unblock.run() : setAsking(true))}>
        <Ban />
        {t(isBlocked ? 'lift' : 'verb')}
      </button>
      <ProblemLine problem={unblock.problem} />
      {isAsking && (
        <Confirm title={t('title')} verb={t('verb')} act={() => send('block')} onClose={() => setAsking(false)}>
          <p>{t.rich('detail', { who: () => <PlayerName occupant={profile} /> })}</p>
        </Confirm>
      )}
    </>
  );
}

/** What the viewer is to this player. */
function Between({ profile: { viewer, name } }: { profile: Profile }): ReactNode {
  const t = useTranslations();
  if (!viewer) return null;
  const { win, draw, defeat } = viewer.results;
  return (
    <p className="card px-3 py-2 wrap-anywhere">
      {win + draw + defeat > 0
        ? t('profile.headToHead', { name: bidiIsolate(name), win, draw, defeat })
        : t('profile.neverMet')}{' '}
      {viewer.blocks && t('block.blocked')}
    </p>
  );
}

function OnlyHere(): ReactNode {
  const t = useTranslations('profile');
  const { data: account } = useApi<Account>('/me/account');
  return account && hasNoOtherWayIn(account) && <p className="text-sm text-muted">{t('onlyHere')}</p>;
}

function ProfileOf({ player }: { player: string }): ReactNode {
  const t = useTranslations();
  const isOwn = usePlayerId() === player;
  const { data: profile, error, mutate } = useApi<Profile>(`/players/${player}/profile`);
  const title = profile && `${profile.name} · ${t('site.name')}`;
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);

  if (error?.code === 'no_such_player')
    return (
      <Notice title={t('profile.unknown')} detail={t('profile.unknownDetail')}>
        <Link href="/" className="button button-primary">
          {t('site.menu')}
        </Link>
      </Notice>
    );
  if (!profile) return <Pending problem={error} />;
  return (
    <div className="page flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-4">
        <Heading profile={profile} />
        <div className="flex flex-wrap gap-2 max-sm:grow max-sm:[&_.button]:grow">
          {isOwn ? (
            <>
              <Link href="/account" className="button">
                <KeyRound />
                {t('account.title')}
              </Link>
              <Link href="/leaderboard" className="button">
                <Trophy />
                {t('leaderboard.title')}
              </Link>
            </>
          ) : (
            <TapGuard meaning={profile.viewer?.blocks}>
              {!profile.viewer?.blocks && (
                <Link href={`/create?challenge=${player}`} className="button button-primary">
                  <Swords />
                  {t('challenge.action')}
                </Link>
              )}
              {profile.viewer && <Blocking profile={profile} onChange={() => mutate()} />}
              <ReportButton
                subject={{ player }}
                label={t('report.player')}
                className="button button-icon grow-0!"
                isIconOnly
              />
            </TapGuard>
          )}
        </div>
      </div>
      {isOwn ? <OnlyHere /> : <Between profile={profile} />}
      <SectionHeading>{t('profile.ratings')}</SectionHeading>
      <RatingPanels profile={profile} isOwn={isOwn} />
      <Podiums player={player} />
      <SectionHeading>{t('profile.record')}</SectionHeading>
      <Panels>
        <RecordPanel title={t('stats.records')} rows={profile.record} />
        <AccuracyPanel player={player} />
        {isOwn && use(ownParts).map(({ kind, OwnPanels }) => <OwnPanels key={kind} />)}
      </Panels>
      <FinishedGames profile={profile} isOwn={isOwn} />
    </div>
  );
}

/** One's own profile moves to its public address, which can then be sent to a friend. */
function OwnProfile({ player }: { player: string }): ReactNode {
  useEffect(() => history.replaceState(null, '', `/player/${player}${location.search}`), [player]);
  return <Pending problem={undefined} />;
}

export function ProfileAtAddress(): ReactNode {
  // Reading the query keeps this out of the page as it is built, which is the same for every player.
  useSearchParams();
  const [, , player] = usePathname().split('/');
  return player ? (
    <ProfileOf key={player} player={player} />
  ) : (
    <OwnPage>{(own) => <OwnProfile player={own} />}</OwnPage>
  );
}
