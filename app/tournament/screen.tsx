import clsx from 'clsx';
import { Maximize, Shuffle, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { SCREEN } from '@/lib/pages';
import type { StandingView } from '@/lib/protocol/tournaments';
import { usePlayerId } from '../_browser/player';
import { useWakeLock } from '../_browser/visibility';
import { TournamentName, TournamentTerms } from '../_tournament/listing';
import { Link } from '../_ui/link';
import { Logo } from '../_ui/notices';
import { isThisComputer } from '../_ui/share-link';
import { Bracket, Match } from './bracket';
import { BotCommand, Code, shortAddress } from './invitation';
import type { LiveTournament } from './live';
import { NextStep } from './organiser';
import { useProgress } from './progress';
import { EntrantName, Podium, StandingLine } from './standings';
import { useWatchedGame } from './watched-game';
import { podiumOf } from '@/lib/tournament/standings';

// The page for a projector. It is read from the back of a room, and nobody scrolls it.

const MOST = { arrivals: 60, rows: 20, matchesInATree: 8, matches: 24 };
/** Up to this many, names are larger. */
const FEW = 10;

interface Props {
  readonly tournament: LiveTournament;
}

function Qr({ tournament, className }: Props & { className: string }): ReactNode {
  const t = useTranslations('invite');
  const value = `${location.origin}/tournament/${tournament.tournament}`;
  return <QRCodeSVG value={value} marginSize={3} title={t('qr')} className={`shrink-0 rounded-xl ${className}`} />;
}

function More({ count }: { count: number }): ReactNode {
  const t = useTranslations('tournament.screen');
  return count > 0 && <p className="mt-1 text-muted">{t('more', { count })}</p>;
}

function Arrivals({ tournament }: Props): ReactNode {
  const t = useTranslations();
  const { code, standings, bots } = tournament;
  const latest = standings.slice(-MOST.arrivals);
  return (
    <div className="grid min-h-0 grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-[26rem_1fr]">
      <div className="flex flex-col items-center gap-2 text-center">
        <Qr tournament={tournament} className="size-64 lg:size-80" />
        <p className="text-xl wrap-anywhere">
          {t.rich('tournament.screen.orType', {
            address: () => (
              <b translate="no" className="block text-2xl">
                {shortAddress()}
              </b>
            ),
          })}
        </p>
        {code && <Code code={code} className="text-6xl lg:text-8xl" />}
        {code && bots && <BotCommand code={code} />}
        {isThisComputer() && <p className="text-sm text-damage">{t('invite.localOnly')}</p>}
      </div>
      <div className="min-h-0 overflow-hidden">
        {standings.length === 0 && <p className="text-3xl text-muted">{t('tournament.nobodyYet')}</p>}
        <ul
          className={clsx(
            'flex flex-wrap gap-[0.4em]',
            standings.length <= FEW ? 'text-2xl lg:text-4xl' : standings.length <= 4 * FEW ? 'text-xl' : 'text-base',
          )}
        >
          {latest.map((standing) => (
            <li
              key={standing.player}
              className="podium-place card max-w-[min(100%,14em)] truncate px-[0.6em] py-[0.3em] font-medium [--place:2]"
            >
              <EntrantName standing={standing} />
            </li>
          ))}
        </ul>
        <More count={standings.length - latest.length} />
      </div>
    </div>
  );
}

function Table({ tournament, standings }: Props & { standings: readonly StandingView[] }): ReactNode {
  const shown = standings.slice(0, 2 * MOST.rows);
  const columns = shown.length > MOST.rows * 0.7 ? 2 : 1;
  return (
    <div>
      <ol
        className={clsx(
          'grid auto-cols-fr gap-x-6 lg:grid-flow-col lg:grid-rows-[repeat(var(--rows),auto)]',
          shown.length <= FEW
            ? 'text-xl *:py-2 lg:text-3xl'
            : shown.length <= 1.4 * MOST.rows
              ? 'text-xl *:py-1'
              : 'text-base leading-6',
        )}
        style={{ '--rows': Math.ceil(shown.length / columns) }}
      >
        {shown.map((standing) => (
          <li key={standing.player} className="flex min-w-0 items-center gap-[0.4em] border-b border-line">
            <StandingLine tournament={tournament} standing={standing} />
          </li>
        ))}
      </ol>
      <More count={standings.length - shown.length} />
    </div>
  );
}

/** The tree once it fits. Until then, the matches of the round that is being played. */
function Matches({ tournament }: Props): ReactNode {
  const t = useTranslations('tournament.screen');
  const { bracket, round } = tournament;
  const from = bracket.findIndex((matches) => matches.length <= MOST.matchesInATree) + 1;
  if (round >= from)
    return (
      <div
        className={bracket.length - from < 2 ? 'text-xl lg:text-2xl' : bracket.length - from < 3 ? '' : 'text-[0.9rem]'}
      >
        <Bracket tournament={tournament} from={from} />
      </div>
    );
  const all = bracket[Math.max(1, round) - 1] ?? [];
  const matches = all.filter(({ players }) => !players.includes(null));
  return (
    <div>
      <ul
        className={clsx(
          'grid grid-cols-2 gap-x-3 gap-y-2',
          matches.length > MOST.matchesInATree ? 'lg:grid-cols-3' : 'lg:text-2xl',
        )}
      >
        {matches.slice(0, MOST.matches).map((match) => (
          <li key={match.players.join()}>
            <Match tournament={tournament} match={match} round={round} />
          </li>
        ))}
      </ul>
      <More count={2 * (matches.length - MOST.matches)} />
      {all.length > matches.length && (
        <p className="mt-2 text-xl text-muted">{t('byes', { count: all.length - matches.length })}</p>
      )}
    </div>
  );
}

function Play({ tournament }: Props): ReactNode {
  const t = useTranslations('tournament.screen');
  const { format, standings, code } = tournament;
  const { board, showAnother } = useWatchedGame(tournament);
  return (
    <div
      className={clsx(
        'grid min-h-0 grid-cols-1 gap-x-8 gap-y-6',
        standings.length <= FEW ? 'lg:grid-cols-[31rem_minmax(0,1fr)]' : 'lg:grid-cols-[41rem_minmax(0,1fr)]',
      )}
    >
      {format === 'knockout' ? (
        <Matches tournament={tournament} />
      ) : (
        <Table tournament={tournament} standings={standings} />
      )}
      <div className={clsx('flex min-w-0 flex-col gap-2', code ? '[--room:26rem]' : '[--room:31rem]')}>
        <div className="grow">
          {board ?? (
            <p className="card grid h-full place-items-center p-6 text-center text-xl text-muted">{t('noGame')}</p>
          )}
        </div>
        <div className="flex flex-wrap items-end justify-end gap-3">
          {showAnother && (
            <button className="button me-auto text-sm" onClick={showAnother}>
              <Shuffle />
              {t('another')}
            </button>
          )}
          {code && (
            <>
              <p className="flex flex-col gap-1 text-end">
                <span translate="no">{shortAddress()}</span>
                <Code code={code} className="text-4xl" />
              </p>
              <Qr tournament={tournament} className="size-28" />
            </>
          )}
        </div>
      </div>
    </div>
  );
}

function Results({ tournament }: Props): ReactNode {
  const rest = tournament.standings.slice(podiumOf(tournament).length);
  const isBeside = rest.length > 0 && rest.length < tournament.standings.length;
  return (
    <div
      className={clsx(
        'grid min-h-0 grid-cols-1 items-center gap-x-10 gap-y-6',
        isBeside && 'lg:grid-cols-[minmax(0,1fr)_32rem]',
      )}
    >
      <div className="empty:hidden lg:text-[1.75rem]">
        <Podium tournament={tournament} />
      </div>
      {rest.length > 0 && <Table tournament={tournament} standings={rest} />}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Screen({ tournament }: Props): ReactNode {
  const t = useTranslations();
  const isOrganiser = usePlayerId() === tournament.organiser;
  const { headline, detail } = useProgress(tournament);
  const Stage = { open: Arrivals, running: Play, finished: Results }[tournament.stage];
  useWakeLock(true);
  return (
    <div
      data-screen
      className="mx-auto grid max-w-320 grid-cols-1 gap-4 p-4 lg:h-dvh lg:grid-rows-[auto_minmax(0,1fr)] lg:px-8 lg:py-5"
    >
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <Logo className="size-14 max-lg:hidden" />
        <div className="min-w-0 grow basis-64">
          <h1 className="heading line-clamp-2 lg:line-clamp-1 lg:text-4xl lg:leading-tight">
            <TournamentName name={tournament.name} />
          </h1>
          <p className="text-muted">
            <TournamentTerms listing={tournament} />
          </p>
        </div>
        <p className="max-w-104 lg:text-end">
          <b className="block font-display text-2xl lg:text-4xl lg:leading-tight">{headline}</b>
          <span className="text-muted">{detail}</span>
        </p>
        <div className="flex flex-wrap items-center justify-end gap-2 text-sm lg:max-w-88">
          {isOrganiser && <NextStep tournament={tournament} query={`?${SCREEN}`} />}
          {document.fullscreenEnabled && (
            <button className="button button-icon" aria-label={t('tournament.screen.full')} onClick={toggleFullScreen}>
              <Maximize />
            </button>
          )}
          <Link
            href={`/tournament/${tournament.tournament}`}
            className="button button-icon"
            aria-label={t('site.close')}
          >
            <X />
          </Link>
        </div>
      </div>
      <Stage tournament={tournament} />
    </div>
  );
}
