'use client';

import clsx from 'clsx';
import { ArrowDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { type GameResult, opponentOf, resultFor, type Seat } from '@/lib/seat';
import { useApi } from '../_browser/api';
import {
  dropSeat,
  followInto,
  markFinished,
  type PlayersSeat,
  playInThisTab,
  usePlayersSeats,
} from '../_browser/seats';
import { Link } from '../_ui/link';
import { PlayerName } from '../_ui/player-name';
import { uiOf } from '../games';

const GAMES_AT_A_TIME = 6;
const ANCHOR = 'your-games';

function standingIn(
  { stage, awaiting, winner, ending }: Overview,
  seat: Seat,
): GameResult | 'abandoned' | 'place' | 'move' | 'wait' {
  if (ending === 'abandoned') return ending;
  if (stage === 'finished') return resultFor(seat, winner);
  if (!awaiting.includes(seat)) return 'wait';
  return stage === 'playing' ? 'move' : 'place';
}

function YourGame({ held: { game, seat, session, finished } }: { held: PlayersSeat }): ReactNode {
  const t = useTranslations('menu');
  const { data: overview } = useApi<Overview>(`/games/${game}/${session}/overview`, {
    onSuccess(now) {
      if (now.stage === 'finished' && !finished) markFinished(game, seat, now);
      if (now.next) followInto(now.next, { seat, session });
    },
    onError({ code }) {
      if (code === 'no_such_session') dropSeat(game, session);
      if (code === 'no_such_game' && !finished) markFinished(game, seat);
    },
  });
  if (!overview || overview.ending === 'cancelled') return null;
  const { RulesLine } = uiOf(overview.kind);
  const opponent = overview.seats[opponentOf(seat)];
  const standing = standingIn(overview, seat);
  return (
    <li>
      <Link
        href={`/game/${game}`}
        className="card flex items-center gap-3 px-4 py-3 hover:border-edge"
        onClick={() => playInThisTab(game, seat)}
      >
        <span className="min-w-0 grow">
          <span className="block truncate font-medium">
            {opponent ? t.rich('against', { who: () => <PlayerName occupant={opponent} /> }) : t('unopposed')}
          </span>
          <span className="block truncate text-sm text-muted">
            <RulesLine rules={overview.rules} ruleset={overview.ruleset} timer={overview.timer} />
          </span>
        </span>
        <span
          className={clsx(
            'shrink-0 rounded-full px-2.5 py-1 text-sm font-medium',
            standing === 'move' || standing === 'place' ? 'bg-accent text-navy' : 'text-muted',
          )}
        >
          {t(`standing.${standing}`)}
        </span>
      </Link>
    </li>
  );
}

export function YourGames(): ReactNode {
  const t = useTranslations('menu');
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const seats = usePlayersSeats().toSorted((a, b) => Number(a.finished ?? false) - Number(b.finished ?? false));
  if (seats.length === 0) return null;
  return (
    <section id={ANCHOR} className="flex flex-col gap-3 not-has-[li,button]:hidden">
      <h2 className="font-display text-xl font-bold">{t('yourGames')}</h2>
      <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
        {seats.slice(0, shown).map((held) => (
          <YourGame key={`${held.game}:${held.seat}`} held={held} />
        ))}
      </ul>
      {seats.length > shown && (
        <button className="button self-start" onClick={() => setShown(shown + GAMES_AT_A_TIME * 2)}>
          {t('showMore')}
        </button>
      )}
    </section>
  );
}

/** On a phone the list is out of sight, and a game that was left by mistake would look lost. */
export function GamesUnderWay({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const t = useTranslations('menu');
  const count = new Set(usePlayersSeats().flatMap(({ game, finished }) => (finished ? [] : [game]))).size;
  return (
    <>
      {count > 0 && (
        <a href={`#${ANCHOR}`} className="button border-accent-ink bg-due md:hidden">
          {t('underWay', { count })}
          <ArrowDown />
        </a>
      )}
      <p className={clsx('text-pretty text-muted', count > 0 && 'max-md:hidden')}>{otherwise}</p>
    </>
  );
}
