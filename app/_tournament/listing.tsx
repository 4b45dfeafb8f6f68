import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TournamentListing } from '@/lib/protocol/tournaments';
import { GameRules } from '../_ui/game-rules';
import { Link } from '../_ui/link';

export function TournamentName({ name }: { name: string }): ReactNode {
  const t = useTranslations('tournament');
  return <bdi className="wrap-anywhere">{name || t('title')}</bdi>;
}

/** Its format and rules, in one line. */
export function TournamentTerms({ listing }: { listing: TournamentListing }): ReactNode {
  const t = useTranslations('tournament');
  const { format, minutes, rounds, bots } = listing;
  return (
    <>
      {t('terms', { format, minutes: minutes ?? 0, rounds: rounds ?? 0 })} · {bots && `${t('forBots')} · `}
      <GameRules game={listing} />
    </>
  );
}

interface Props {
  readonly listing: TournamentListing;
  /** What stands before its name, and what is said of it after the number of players. */
  readonly mark?: ReactNode;
  readonly note: string;
}

export function TournamentRow({ listing, mark, note }: Props): ReactNode {
  const t = useTranslations('tournament');
  return (
    <Link
      href={`/tournament/${listing.tournament}`}
      className="card flex items-center gap-3 overflow-hidden px-4 py-3 hover:border-edge"
    >
      {mark}
      <span className="min-w-0 grow">
        <span className="block font-semibold">
          <TournamentName name={listing.name} />
        </span>
        <span className="block text-sm">
          {t('players', { count: listing.players })} · {note}
        </span>
        <span className="block text-sm text-muted">
          <TournamentTerms listing={listing} />
        </span>
      </span>
    </Link>
  );
}

export function Medal({ rank, className = 'size-7 text-sm' }: { rank: number; className?: string }): ReactNode {
  const metal = ['bg-accent', 'bg-deck', 'bg-bronze'][rank - 1];
  return (
    <span className={`grid shrink-0 place-items-center rounded-full font-bold text-navy ${metal} ${className}`}>
      {rank}
    </span>
  );
}
