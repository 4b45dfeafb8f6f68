import clsx from 'clsx';
import { Eye, Flame, Pause } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { StandingView, TournamentView } from '@/lib/protocol/tournaments';
import { PODIUM } from '@/lib/tournament/limits';
import { MarkedName } from '../_player/player-link';
import { Medal } from '../_tournament/listing';
import { podiumOf } from '@/lib/tournament/standings';

export function EntrantName({ standing }: { standing: StandingView | undefined }): ReactNode {
  const { player = '', name = '', bot = false, computer = null } = standing ?? {};
  return <MarkedName occupant={{ name, bot, computer, playerId: computer || !name ? null : player }} />;
}

function pointsText(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ''}½`;
}

interface LineProps {
  readonly tournament: TournamentView;
  readonly standing: StandingView;
  /** With the latest games' points and the tiebreak, where there is room. */
  readonly isWide?: boolean;
}

/** One player's place, for a row of a list. */
export function StandingLine({ tournament: { stage, format }, standing, isWide }: LineProps): ReactNode {
  const t = useTranslations('tournament');
  const formatter = useFormatter();
  const { rank, points, status, game, sheet, tiebreak } = standing;
  const isRunning = stage === 'running';
  const sign = (Icon: typeof Eye, label: string, className = 'text-muted'): ReactNode => (
    <span role="img" aria-label={label} title={label} className={className}>
      <Icon />
    </span>
  );
  return (
    <>
      {stage !== 'open' &&
        (rank <= PODIUM && points > 0 ? (
          <Medal rank={rank} className="size-[1.5em] text-[0.9em]" />
        ) : (
          <span className="min-w-[1.5em] shrink-0 text-center text-[0.9em] text-muted">{rank}</span>
        ))}
      <span className="me-auto min-w-0 truncate p-px font-medium">
        <EntrantName standing={standing} />
      </span>
      {isRunning && status !== 'in' && sign(Pause, t('sittingOut'))}
      {isRunning && standing.streak && sign(Flame, t('streak'), 'text-accent-ink')}
      {isWide && isRunning && game && sign(Eye, t('playing'))}
      {isWide && (
        <span className="shrink-0 text-sm whitespace-nowrap text-muted max-sm:hidden">
          {sheet.map(pointsText).join(' ')}
        </span>
      )}
      {stage !== 'open' && (
        <span className="min-w-[1.5em] shrink-0 text-end font-display text-[1.1em] font-bold">
          {pointsText(points)}
        </span>
      )}
      {isWide && stage !== 'open' && format !== 'knockout' && (
        <span className="w-9 shrink-0 text-end text-sm text-muted" title={t(`tiebreaks.${format}`)}>
          {tiebreak !== null && formatter.number(tiebreak, { useGrouping: false })}
        </span>
      )}
    </>
  );
}

/** The steps' heights, in the order of the places. */
const STEPS = ['order-2 h-[7em]', 'order-1 h-[5.25em]', 'order-3 h-[4em]'];

/** It takes its size from the font's. */
export function Podium({ tournament }: { tournament: TournamentView }): ReactNode {
  const t = useTranslations('tournament');
  const places = podiumOf(tournament);
  if (places.length === 0) return null;
  return (
    <ol aria-label={t('podium')} className="mx-auto flex w-full max-w-[36em] items-end justify-center gap-[0.4em]">
      {places.map((standing, place) => {
        const [order, height] = STEPS[place]?.split(' ') ?? [];
        return (
          <li
            key={standing.player}
            className={clsx('podium-place flex w-1/3 flex-col gap-[0.4em] text-center', order)}
            style={{ '--place': place }}
          >
            <span className="line-clamp-4 p-px font-display leading-tight font-bold sm:text-[1.15em] [&>svg]:mx-auto [&>svg]:mb-[0.2em] [&>svg]:block [&>svg]:size-[1.8em]">
              <EntrantName standing={standing} />
            </span>
            <span
              className={clsx(
                'card flex flex-col items-center gap-[0.1em] rounded-b-none pt-[0.4em]',
                height,
                place === 0 && 'border-accent-ink bg-due',
              )}
            >
              <Medal rank={standing.rank} className="size-[1.6em] text-[1.2em]" />
              {tournament.format !== 'knockout' && (
                <span className="text-[0.85em]">
                  {t('points', { count: standing.points, points: pointsText(standing.points) })}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
