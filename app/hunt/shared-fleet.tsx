'use client';

import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Looks, SharedFleet } from '@/lib/battleship/hunts/protocol';
import { FROM_PROFILE, huntPathOf } from '@/lib/pages';
import { Outlines } from '../_battleship/board/overlays';
import { HuntButton } from '../_battleship/hunts/hunt-button';
import { placeOf, useSharedFleet } from '../_battleship/hunts/results';
import { RulesCard } from '../_battleship/rules/cards';
import { Heatmap } from '../_battleship/statistics/heatmap';
import { RETRYABLE, useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { usePlayerId } from '../_browser/player';
import { PlayerLink } from '../_player/player-link';
import { PushOffer } from '../_player/push-controls';
import { Link } from '../_ui/link';
import { Notice, Pending, useProblemText } from '../_ui/notices';
import { bidiIsolate } from '../_ui/player-name';
import { ShareLink } from '../_ui/share-link';
import { Hiding } from './hiding';

const CARD = 'card flex min-w-0 flex-col gap-3 p-3 sm:p-4';

function useAnsweredHunt(): string | null {
  const after = useSearchParams().get('after');
  return after && encodeURIComponent(after);
}

function Results({ fleet: { results, hunters, admiral, isOpen } }: { fleet: SharedFleet }): ReactNode {
  const t = useTranslations();
  const reader = usePlayerId();
  return (
    <section className={CARD}>
      <h2 className="font-medium">{t('gameMenu.huntResults')}</h2>
      {results.length === 0 ? (
        <p className="text-sm text-muted">{t(isOpen ? 'hunt.nobodyDid' : 'hunt.nobodyYet')}</p>
      ) : (
        <ol className="text-sm">
          {results.map(({ player, name, bot = false, shots, game, answer }) => (
            <li
              key={player}
              className={clsx(
                'flex min-h-10 flex-wrap items-center gap-x-2 border-t border-line px-1',
                player === reader && 'bg-due',
              )}
            >
              <span className="min-w-4 text-muted">{placeOf(shots, results)}</span>
              <span className="min-w-0 grow basis-0 truncate p-px font-medium">
                <PlayerLink occupant={{ name, bot, playerId: player }} />
              </span>
              <span className="shrink-0">{t('end.length.shots', { count: shots })}</span>
              {game && (
                <Link
                  href={`/game/${game}?round=last&${FROM_PROFILE}`}
                  className="flex min-h-8 shrink-0 items-center underline"
                >
                  {t('replay.open')}
                </Link>
              )}
              {answer && (
                <Link href={huntPathOf({ id: answer, isDaily: false })} className="button button-primary mb-2 w-full">
                  {t('hunt.huntTheirs')}
                </Link>
              )}
            </li>
          ))}
        </ol>
      )}
      <p className="text-sm text-muted empty:hidden">
        {[
          !isOpen && hunters > results.length && t('hunt.unfinished', { hunters: hunters - results.length }),
          admiral && t('hunt.admiral', { shots: admiral }),
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
    </section>
  );
}

function WhereTheyLooked({ fleet: { hunt, ruleset, results } }: { fleet: SharedFleet }): ReactNode {
  const t = useTranslations('hunt');
  const hunters = results.length;
  const { data: looks, error } = useApi<Looks>(`/hunts/${hunt}/looks#${hunters}`, {
    keepPreviousData: true,
    revalidateOnFocus: false,
  });
  if (!looks) return <Pending problem={error} />;
  const shares = looks.cells.map((row) => row.map((count) => count / Math.max(1, looks.finished)));
  return (
    <div className="[--room:28rem]">
      <Heatmap title={t('looks')} label={t('looksDetail', { hunters: looks.finished })} shares={shares} highest={1}>
        <Outlines grid={ruleset} ships={looks.ships} />
      </Heatmap>
    </div>
  );
}

function MakersPage({ fleet }: { fleet: SharedFleet }): ReactNode {
  const { data: answered } = useSharedFleet(useAnsweredHunt());
  const t = useTranslations();
  const dayText = useDayText();
  // The table comes first on a later visit, but must not push the link from under a finger.
  const [hadResults] = useState(fleet.results.length > 0);
  const detail = fleet.isOpen ? t('hunt.closed') : t('hunt.linkDetail', { date: dayText(fleet.opensAt) });
  return (
    <div className="page grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:gap-x-10">
      <h1 className="heading col-span-full">{t('hunt.hidden')}</h1>
      <div className="flex min-w-0 flex-col gap-4">
        {hadResults && <Results fleet={fleet} />}
        <section className={CARD}>
          <h2 className="font-medium">{t('hunt.send')}</h2>
          {answered?.attempt?.shots && (
            <p className="text-sm">{t('hunt.makerTold', { name: bidiIsolate(answered.name) })}</p>
          )}
          <ShareLink
            label={t('hunt.link')}
            path={huntPathOf({ id: fleet.hunt, isDaily: false })}
            detail={detail}
            text={t('hunt.invitation')}
          />
          {!fleet.isOpen && <PushOffer isForHunt />}
        </section>
        {!hadResults && <Results fleet={fleet} />}
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        <WhereTheyLooked fleet={fleet} />
        <Link href="/hunt" className="button">
          <EyeOff />
          {t('hunt.hideAnother')}
        </Link>
      </div>
    </div>
  );
}

function HuntersPage({ fleet }: { fleet: SharedFleet }): ReactNode {
  const t = useTranslations('hunt');
  const dayText = useDayText('short');
  const { hunt, name, rules, ruleset, attempt, isOpen } = fleet;
  return (
    <div className="page flex max-w-md flex-col gap-4">
      <h1 className="heading wrap-anywhere">
        {t(attempt ? 'fleetOf' : 'hiddenBy', { name: bidiIsolate(name, Infinity) })}
      </h1>
      {!attempt?.isOver && (
        <p>{isOpen ? t('closed') : `${t('lead')} ${t('countsUntil', { date: dayText(fleet.opensAt) })}`}</p>
      )}
      {attempt?.isOver && (
        <Link href={`/hunt?after=${hunt}`} className="button button-primary min-h-12 text-lg">
          <EyeOff />
          {t('hideForThem')}
        </Link>
      )}
      <HuntButton hunt={{ id: hunt, isDaily: false }} attempt={attempt} isOpen={isOpen} />
      <Results fleet={fleet} />
      <RulesCard rules={rules} ruleset={ruleset} time={{ timer: 0 }} />
    </div>
  );
}

function SharedFleetPage({ hunt }: { hunt: string }): ReactNode {
  const t = useTranslations();
  const textOf = useProblemText();
  const reader = usePlayerId();
  const { data: fleet, error } = useSharedFleet(hunt, { isLive: true });
  if (error && !RETRYABLE.includes(error.code))
    return (
      <Notice title={t('hunt.unknown')} detail={textOf(error)}>
        <Link href="/daily" className="button button-primary">
          {t('levels.daily')}
        </Link>
        <Link href="/hunt" className="button">
          {t('menu.hide')}
        </Link>
      </Notice>
    );
  if (!fleet) return <Pending problem={error} />;
  return fleet.maker === reader ? <MakersPage fleet={fleet} /> : <HuntersPage fleet={fleet} />;
}

/** Reading the query keeps all of this out of the page as it is built. */
export function HuntAtAddress(): ReactNode {
  const after = useAnsweredHunt();
  // A link in a message may have taken in the sentence's full stop.
  const [, hunt] = /^\/hunt\/([\w%-]+)/.exec(usePathname()) ?? [];
  return hunt ? <SharedFleetPage key={hunt} hunt={hunt} /> : <Hiding after={after} />;
}
