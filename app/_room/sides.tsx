import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameRatings } from '@/lib/protocol/players';
import type { Overview } from '@/lib/protocol/room';
import { opponentOf, SEATS } from '@/lib/seat';
import { useApi } from '../_browser/api';
import { usePlayerId } from '../_browser/player';
import { PlayerLink } from '../_player/player-link';
import { RatingChange, useRatingText } from '../_player/rating';
import { Link } from '../_ui/link';

// The people in a game: their profiles, and what the game did to their ratings.

type Game = Pick<Overview, 'game' | 'kind' | 'rules' | 'seats' | 'ranked' | 'stage'>;

const ASK_AGAIN_MS = 500;

function useRatings({ game, ranked, stage }: Game): GameRatings | undefined {
  return useApi<GameRatings>(ranked && stage === 'finished' ? `/games/${game}/ratings` : null, {
    revalidateOnFocus: false,
    refreshInterval: (ratings) => (ratings?.state === 'pending' ? ASK_AGAIN_MS : 0),
  }).data;
}

/** Nothing is shown of a game against the computer, or between people who have no profiles. */
export function Sides({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const ratingText = useRatingText();
  const player = usePlayerId();
  const ratings = useRatings(game);
  const { seats, kind, rules, ranked, stage } = game;
  const own = SEATS.find((seat) => player && seats[seat]?.playerId === player);
  const listed = own ? (ranked ? [own, opponentOf(own)] : [opponentOf(own)]) : SEATS;
  if (!ranked && !listed.some((seat) => seats[seat]?.playerId && seats[seat].playerId !== player)) return null;

  return (
    <div className="flex w-full flex-col gap-0.5 text-sm">
      {listed.map((seat) => {
        const [occupant, change] = [seats[seat], ratings?.changes[seat]];
        const rival = own && seat !== own && stage === 'finished' && occupant?.playerId;
        const challenge = new URLSearchParams({ challenge: rival || '', kind, rules, ...(ranked && { ranked: '1' }) });
        return (
          occupant && (
            <p key={seat} className="flex min-h-7 items-center gap-2">
              <span className="min-w-0 truncate p-px">
                {seat === own ? t('ranked.yours') : <PlayerLink occupant={occupant} />}
              </span>
              {change && (
                <span className={seat === own ? 'shrink-0 text-lg leading-6 font-bold' : 'shrink-0'}>
                  {ratingText({ rating: change.after, provisional: change.provisional })}{' '}
                  <RatingChange points={Math.round(change.after) - Math.round(change.before)} />
                </span>
              )}
              {seat === own && change?.provisional && (
                <span className="truncate text-muted">{t('ranked.provisional')}</span>
              )}
              {seat === own && !change && (
                <span className="text-muted">
                  {t(
                    stage !== 'finished'
                      ? 'ranked.atStake'
                      : ratings?.state === 'none'
                        ? 'ranked.unchanged'
                        : 'ranked.pending',
                  )}
                </span>
              )}
              {rival && (
                <Link
                  href={`/create?${challenge}`}
                  className="ms-auto flex min-h-7 shrink-0 items-center gap-1 underline"
                >
                  <Swords />
                  {t('challenge.action')}
                </Link>
              )}
            </p>
          )
        );
      })}
    </div>
  );
}
