'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { MAX_FOLLOWED_GAMES } from '@/lib/protocol/limits';
import type { Overview } from '@/lib/protocol/room';
import { type GameResult, opponentOf, resultFor, type Seat } from '@/lib/seat';
import { useDateText } from '../_browser/dates';
import { isShared } from '../_browser/device';
import { playInThisTab, usePlayersSeats } from '../_browser/seats';
import { DeviceMark } from '../_ui/device-mark';
import { Link } from '../_ui/link';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { GameRules } from '../_ui/game-rules';
import { type ListedSeat, type ReadOverview, useOverviews } from './overviews';
import { roundedSpan } from '@/lib/room/time-control';
import { useStepsLeft } from '../_browser/stopwatch';
import { useTurns } from '../_browser/turns';

/** Unless more people are waiting for this player, so few are shown at first that the button for a new game stays in sight on a phone. */
const FIRST_UNDER_WAY = 2;
const GAMES_AT_A_TIME = 6;

type Standing = GameResult | 'abandoned' | 'over' | 'place' | 'move' | 'wait';

function standingIn(overview: Overview, seat: Seat): Standing {
  const { stage, awaiting, winner, ending } = overview;
  if (ending === 'abandoned') return ending;
  if (stage === 'finished') return isShared(overview) ? 'over' : resultFor(seat, winner);
  if (!awaiting.includes(seat) && !isShared(overview)) return 'wait';
  return stage === 'playing' ? 'move' : 'place';
}

const isDue = (standing: Standing): boolean => standing === 'move' || standing === 'place';

/** Where a person is waiting for this player comes first, and then where the computer is. */
function urgencyOf({ overview, seat }: ListedSeat): number {
  if (!overview) return 0;
  return !isDue(standingIn(overview, seat)) ? 1 : overview.seats.player?.computer || !overview.seats.player ? 2 : 3;
}

function byUrgency(one: ListedSeat, other: ListedSeat): number {
  const deadlineOf = ({ overview }: ListedSeat): number => overview?.deadline ?? Number.MAX_VALUE;
  return urgencyOf(other) - urgencyOf(one) || (urgencyOf(one) > 1 ? deadlineOf(one) - deadlineOf(other) : 0);
}

function DaysLeft({ endsAt }: { endsAt: number }): ReactNode {
  const t = useTranslations('time');
  const minutes = useStepsLeft(endsAt, 60_000) ?? 0;
  return <span className="font-medium text-accent-ink">{t('left', roundedSpan(minutes * 60_000))} · </span>;
}

function Summary({ overview, seat }: { overview: ReadOverview; seat: Seat }): ReactNode {
  const [t, all] = [useTranslations('menu'), useTranslations()];
  const dateText = useDateText({ day: 'numeric', month: 'short' });
  const { days, deadline, clockOffset, hunt } = overview;
  const opponent = overview.seats[opponentOf(seat)];
  const standing = standingIn(overview, seat);
  return (
    <>
      <span className="min-w-0 grow">
        <span className="block truncate font-medium">
          {hunt ? (
            <>
              <PlayerName occupant={opponent} />
              {hunt.isDaily && ` · ${dateText(hunt.id)}`}
            </>
          ) : opponent ? (
            t.rich('against', { who: () => <PlayerName occupant={opponent} /> })
          ) : (
            t(overview.opponent ? 'challenged' : overview.isSeek ? 'seeking' : 'unopposed')
          )}
        </span>
        <span className="block truncate text-sm text-muted">
          <DeviceMark game={overview} />
          {days && deadline && isDue(standing) && <DaysLeft endsAt={deadline - clockOffset} />}
          <GameRules game={overview} />
        </span>
      </span>
      <span
        className={clsx(
          'shrink-0 rounded-full px-2.5 py-1 text-center text-sm font-medium max-[400px]:max-w-22 max-[400px]:px-2 max-[400px]:text-xs max-[400px]:leading-3.5',
          isDue(standing) ? 'bg-due text-accent-ink ring-1 ring-accent-ink' : 'text-muted',
        )}
      >
        {hunt?.score
          ? all('end.length.shots', { count: hunt.score })
          : hunt && standing === 'defeat'
            ? all('hunt.givenUp')
            : t(`standing.${standing}`)}
      </span>
    </>
  );
}

interface ListProps {
  readonly seats: readonly ListedSeat[];
  /** How many more there are. */
  readonly more: number;
  readonly onMore: () => void;
}

function GameList({ seats, more, onMore }: ListProps): ReactNode {
  const t = useTranslations();
  return (
    <TapGuard isUnprompted meaning={seats.map(({ game }) => game).join()}>
      <ul className="grid grid-cols-1 gap-1.5 md:grid-cols-2 md:gap-x-12">
        {seats.map(({ game, seat, overview }) => (
          <li key={`${game}:${seat}`}>
            <Link
              href={`/game/${game}`}
              className="card flex h-14 items-center gap-2 px-3 hover:border-edge"
              onClick={() => playInThisTab(game, seat)}
            >
              {overview ? (
                <Summary overview={overview} seat={seat} />
              ) : (
                <span className="text-sm text-muted">{t(overview === null ? 'menu.outOfReach' : 'site.loading')}</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <button className="min-h-7 self-start text-sm text-muted underline" onClick={onMore}>
          {t('menu.showMore', { more })}
        </button>
      )}
    </TapGuard>
  );
}

/** It stands above everything else, so that a game in which it is this player's move cannot be missed. */
export function GamesUnderWay(): ReactNode {
  const t = useTranslations('menu');
  const [shown, setShown] = useState(FIRST_UNDER_WAY);
  const turns = useTurns();
  const held = usePlayersSeats()
    .filter(({ finished }) => !finished)
    .sort((a, b) => Number(turns.includes(b.game)) - Number(turns.includes(a.game)));
  const seats = useOverviews(held.slice(0, Math.max(shown, turns.length + MAX_FOLLOWED_GAMES)));
  if (seats.length === 0) return null;
  const count = Math.max(shown, seats.filter((seat) => urgencyOf(seat) === 3).length);
  return (
    <section aria-label={t('underWay')} className="peer flex flex-col gap-1">
      <GameList
        seats={seats.toSorted(byUrgency).slice(0, count)}
        more={held.length - count}
        onMore={() => setShown(count + GAMES_AT_A_TIME)}
      />
    </section>
  );
}

export function FinishedGames(): ReactNode {
  const t = useTranslations('menu');
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const held = usePlayersSeats().filter(({ finished, unlisted }) => finished && !unlisted);
  const seats = useOverviews(held.slice(0, shown));
  if (seats.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-display text-xl font-bold">{t('finishedGames')}</h2>
      <GameList seats={seats} more={held.length - shown} onMore={() => setShown(shown + 2 * GAMES_AT_A_TIME)} />
    </section>
  );
}
