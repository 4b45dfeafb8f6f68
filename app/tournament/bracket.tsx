import clsx from 'clsx';
import { Check, Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { MatchView } from '@/lib/protocol/tournaments';
import { usePlayerId } from '../_browser/player';
import { Link } from '../_ui/link';
import { type LiveTournament, standingOf } from './live';
import { useRoundName } from './progress';
import { EntrantName } from './standings';

interface MatchProps {
  readonly tournament: LiveTournament;
  readonly match: MatchView;
  readonly round: number;
}

/** It leads to its latest game. */
export function Match({ tournament, match: { players, winner, games }, round }: MatchProps): ReactNode {
  const t = useTranslations('tournament');
  const own = usePlayerId();
  const game = games.at(-1);
  const isOn = game !== undefined && standingOf(tournament, players[0])?.game === game;
  const lines = players.map((player, side) => (
    <span
      key={side}
      className={clsx(
        'flex h-[1.75em] items-center gap-1 px-2',
        winner && (player === winner ? 'font-semibold' : 'text-muted'),
        player && player === own && 'bg-due',
      )}
    >
      <span className="me-auto truncate p-px">
        {player ? (
          <EntrantName standing={standingOf(tournament, player)} />
        ) : (
          <i className="text-muted">{round === 1 && t('bye')}</i>
        )}
      </span>
      {player && player === winner && <Check role="img" aria-label={t('goesOn')} className="text-gain" />}
      {isOn && side === 0 && <Eye role="img" aria-label={t('playing')} className="text-accent-ink" />}
    </span>
  ));
  const className = clsx(
    'card block w-full divide-y divide-line overflow-hidden rounded-lg',
    isOn && 'border-accent-ink',
  );
  return game ? (
    <Link href={`/game/${game}`} className={clsx(className, 'hover:border-edge')}>
      {lines}
    </Link>
  ) : (
    <div className={className}>{lines}</div>
  );
}

/** The rounds from this one on, as a tree. */
export function Bracket({ tournament, from = 1 }: { tournament: LiveTournament; from?: number }): ReactNode {
  const t = useTranslations('tournament');
  const roundName = useRoundName(tournament);
  return (
    <section tabIndex={0} aria-label={t('bracket')} className="bracket">
      {tournament.bracket.slice(from - 1).map((matches, index) => (
        <div key={index}>
          <h2 className="caption truncate">{roundName(from + index)}</h2>
          <ol>
            {matches.map((match, slot) => (
              <li key={slot}>
                <Match tournament={tournament} match={match} round={from + index} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
