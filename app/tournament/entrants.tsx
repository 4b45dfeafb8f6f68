import clsx from 'clsx';
import { UserRound, UserRoundX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { StandingView, TournamentGameView, TournamentView } from '@/lib/protocol/tournaments';
import { useApi } from '../_browser/api';
import { usePlayerId } from '../_browser/player';
import { Confirm } from '../_ui/confirm';
import { Dialog } from '../_ui/dialog';
import { Link } from '../_ui/link';
import { Pending } from '../_ui/notices';
import { PlayerName, useOccupantName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { type LiveTournament, standingOf } from './live';
import { EntrantName, StandingLine } from './standings';

const ROWS_AT_ONCE = 50;

function resultIn(
  { finished, counts, winner, drawn }: TournamentGameView,
  player: string,
): 'win' | 'defeat' | 'draw' | 'abandoned' | 'playing' | 'late' {
  if (!finished) return 'playing';
  if (!counts) return 'late';
  if (winner) return winner === player ? 'win' : 'defeat';
  return drawn ? 'draw' : 'abandoned';
}

interface Props {
  readonly tournament: LiveTournament;
  readonly standing: StandingView;
  readonly onClose: () => void;
}

function Games({ tournament, standing: { player, game: current, points } }: Omit<Props, 'onClose'>): ReactNode {
  const t = useTranslations();
  const { data, error } = useApi<TournamentView>(
    `/tournaments/${tournament.tournament}?games=${player}#${current}${points}`,
    { keepPreviousData: true },
  );
  if (!data) return <Pending problem={error} />;
  if (data.games.length === 0) return <p className="text-muted">{t('tournament.noGames')}</p>;
  return (
    <ol className="divide-y divide-line">
      {data.games.toReversed().map((game) => {
        const result = resultIn(game, player);
        const opponent = standingOf(tournament, game.players.find((one) => one !== player) ?? null);
        return (
          <li key={game.game}>
            <Link href={`/game/${game.game}`} className="flex min-h-11 items-center gap-3 px-1 hover:bg-sea">
              <span className="me-auto truncate p-px">
                <EntrantName standing={opponent} />
              </span>
              <span className="shrink-0 text-sm underline">
                {t(
                  result === 'playing'
                    ? 'lobby.watch'
                    : result === 'late'
                      ? 'tournament.late'
                      : `menu.standing.${result}`,
                )}
              </span>
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

/** One player's games. It is also where the organiser removes them. */
function EntrantDialog({ tournament, standing, onClose }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useOccupantName();
  const isOrganiser = usePlayerId() === tournament.organiser;
  const [isRemoving, setRemoving] = useState(false);
  const { player, name, computer } = standing;
  if (isRemoving)
    return (
      <Confirm
        title={t('tournament.remove')}
        verb={t('tournament.remove')}
        act={() => tournament.send('remove', { player })}
        onClose={onClose}
      >
        <p>{t.rich('tournament.removeDetail', { who: () => <PlayerName occupant={standing} /> })}</p>
      </Confirm>
    );
  return (
    <Dialog title={nameOf(standing)} onClose={onClose}>
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {name && !computer && (
          <Link href={`/player/${player}`} className="button">
            <UserRound />
            {t('profile.title')}
          </Link>
        )}
        {isOrganiser && (
          <button className="button text-damage" onClick={() => setRemoving(true)}>
            <UserRoundX />
            {t('tournament.remove')}
          </button>
        )}
      </div>
      <Games tournament={tournament} standing={standing} />
    </Dialog>
  );
}

/** The standings, or before the start who has come. */
export function Entrants({ tournament }: { tournament: LiveTournament }): ReactNode {
  const t = useTranslations('tournament');
  const own = usePlayerId();
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const [opened, setOpened] = useState<string | null>(null);
  const { stage, format, standings } = tournament;
  const chosen = standingOf(tournament, opened);
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-display text-xl font-bold">{t(stage === 'open' ? 'whoIsIn' : 'standings')}</h2>
      {standings.length === 0 ? (
        <p className="card p-4 text-muted">{t(stage === 'finished' ? 'nobodyCame' : 'nobodyYet')}</p>
      ) : (
        <ol className="card divide-y divide-line overflow-hidden">
          {standings
            .filter(({ rank, player }) => rank <= most || player === own)
            .map((standing) => (
              <li key={standing.player} className={clsx(standing.player === own && 'bg-due')}>
                <TapGuard isUnprompted meaning={standing.rank}>
                  <button
                    className="flex min-h-11 w-full items-center gap-2 px-2 text-start -outline-offset-2 hover:bg-sea sm:gap-3 sm:px-3"
                    onClick={() => setOpened(standing.player)}
                  >
                    <StandingLine tournament={tournament} standing={standing} isWide />
                  </button>
                </TapGuard>
              </li>
            ))}
        </ol>
      )}
      {standings.length > most && (
        <button className="button" onClick={() => setMost(2 * most)}>
          {t('showMore')}
        </button>
      )}
      <p className="text-sm text-muted">{t(`scoring.${format}`)}</p>
      {chosen && <EntrantDialog tournament={tournament} standing={chosen} onClose={() => setOpened(null)} />}
    </section>
  );
}
