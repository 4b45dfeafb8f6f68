import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { huntPathOf } from '@/lib/pages';
import type { Account } from '@/lib/protocol/account';
import type { Overview } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { useApi } from '../_browser/api';
import { usePlayerId } from '../_browser/player';
import { usePlayerName } from '../_browser/preferences';
import { reportMissingCode } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { NameField } from '../_ui/name-field';
import { Notice, Pending, ProblemLine, useProblemText } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { type LoadedParts, loadParts } from '../games';
import { useDecline, useJoin, useWatch } from './joining';
import { TimeRule } from '../_ui/time-words';
import { ReportButton } from '../_report/report-button';

/** A visitor has no connection to the game, which may be taken or cancelled while they type a name. */
const REREAD_MS = 5_000;

function GameUnavailable({ title, detail }: { title: string; detail: string }): ReactNode {
  const t = useTranslations();
  return (
    <Notice title={title} detail={detail}>
      <Link href="/select" className="button button-primary">
        {t('menu.stranger')}
      </Link>
      <Link href="/" className="button">
        {t('site.menu')}
      </Link>
    </Notice>
  );
}

function JoinHeading({
  overview: { stage, seats, message, winner, ending, opponent },
  isTooLate,
}: {
  overview: Overview;
  isTooLate: boolean;
}): ReactNode {
  const t = useTranslations();
  const player = usePlayerId();
  const sides = {
    who: () => <PlayerName occupant={seats.owner} />,
    other: () => <PlayerName occupant={seats.player} />,
  };
  if (stage === 'waiting' && opponent && opponent !== player) {
    return (
      <>
        <h1 className="heading">{t('challenge.reserved')}</h1>
        <p className="text-muted">
          {t.rich('challenge.reservedDetail', {
            ...sides,
            link: (words) => (
              <Link href="/signin" className="underline">
                {words}
              </Link>
            ),
          })}
        </p>
      </>
    );
  }
  if (stage === 'waiting' && !isTooLate) {
    return (
      <>
        <h1 className="heading">{t.rich(opponent ? 'challenge.from' : 'room.invited', sides)}</h1>
        {message && (
          <blockquote dir="auto" className="overflow-hidden border-s-4 border-accent ps-3 wrap-anywhere">
            {message}
          </blockquote>
        )}
      </>
    );
  }
  return (
    <>
      <h1 className="heading">{t(ending ? 'room.finished' : 'room.full')}</h1>
      <p className="text-muted">
        {ending
          ? t.rich(`notice.${ending}`, { who: () => <PlayerName occupant={winner && seats[winner]} /> })
          : t.rich(isTooLate ? 'room.tooLate' : 'room.fullDetail', sides)}
      </p>
    </>
  );
}

/** Names need not be unique, so a host whom this player has blocked may not be recognised. */
function BlockWarning({ host }: { host: string }): ReactNode {
  const t = useTranslations('room');
  const { data } = useApi<Account>('/me/account');
  if (!data?.blocked.some(({ player }) => player === host)) return null;
  return (
    <p role="alert" className="font-medium text-damage">
      {t('blockedHost')}
    </p>
  );
}

/** What someone without a seat finds at a game's address. */
export function JoinScreen({ game, wasUnseated = false }: { game: string; wasUnseated?: boolean }): ReactNode {
  const t = useTranslations('room');
  const [textOf, tReport] = [useProblemText(), useTranslations('report')];
  const naming = usePlayerName();
  const player = usePlayerId();
  const {
    data: overview,
    error,
    mutate,
  } = useApi<Overview>(`/games/${encodeURIComponent(game)}`, {
    refreshInterval: REREAD_MS,
  });
  // The form waits for the rules card, which would otherwise push the buttons from under a finger.
  const { data: cards, error: hasFailed } = useSWRImmutable<LoadedParts<'join'>, Error>(
    'rules cards',
    () => loadParts('join'),
    {
      onError: () => void reportMissingCode(),
    },
  );
  const join = useJoin(game);
  const watch = useWatch(game);
  const decline = useDecline(game, () => mutate());

  if (error?.code === 'no_such_game') return <GameUnavailable title={t('unknown')} detail={t('unknownDetail')} />;
  if (!overview || (!cards && !hasFailed)) return <Pending problem={error} />;
  if (overview.hunt)
    return (
      <Notice title={t('othersHunt')} detail={t('othersHuntDetail')}>
        <Link href={huntPathOf(overview.hunt)} className="button button-primary">
          {t('toTheHunt')}
        </Link>
      </Notice>
    );
  if (overview.ending === 'cancelled' || join.problem?.code === 'game_over')
    return (
      <GameUnavailable title={t('cancelled')} detail={t(overview.declined ? 'declinedDetail' : 'cancelledDetail')} />
    );

  const isTooLate = join.problem?.code === 'seat_taken';
  const isChallenged = overview.opponent !== null && overview.opponent === player;
  const isFree = overview.stage === 'waiting' && (!overview.opponent || isChallenged);
  const canJoin = (isFree && !isTooLate) || join.busy;
  const canWatch = overview.guestRule !== 'out';
  if (!canJoin && !canWatch)
    return <GameUnavailable title={t('noGuests')} detail={textOf({ code: 'guests_out', details: {} })} />;
  const RulesCard = cards?.find(({ kind }) => kind === overview.kind)?.RulesCard;
  return (
    <form
      className="page flex max-w-md flex-col gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        (canJoin ? join : watch).run(naming.current());
      }}
    >
      {wasUnseated && (
        <p role="alert" className="font-medium text-damage">
          {t('unseated')}
        </p>
      )}
      <JoinHeading overview={overview} isTooLate={isTooLate} />
      {RulesCard && <RulesCard rules={overview.rules} ruleset={overview.ruleset} time={overview} isOpen={canJoin} />}
      {canJoin && (
        <p className="text-sm text-muted">
          <TimeRule kind={overview.kind} time={overview} />
        </p>
      )}
      {canJoin && player && overview.seats.owner?.playerId && <BlockWarning host={overview.seats.owner.playerId} />}
      {!canJoin && !player && !overview.ending && SEATS.some((seat) => overview.seats[seat]?.playerId) && (
        <Link href="/signin" className="text-sm underline">
          {t('signIn')}
        </Link>
      )}
      {overview.ranked && canJoin && <p className="font-medium text-accent-ink">{t('ranked')}</p>}
      <NameField />
      <div className="flex flex-col gap-2">
        <TapGuard meaning={canJoin}>
          <button className="button button-primary min-h-12 text-lg">
            {canJoin ? t(join.busy ? 'joining' : 'join') : t('watch')}
          </button>
          {canJoin && isChallenged ? (
            <button type="button" className="button" onClick={() => decline.run()}>
              {t('decline')}
            </button>
          ) : canJoin ? (
            canWatch && (
              <button type="button" className="button" onClick={() => watch.run(naming.current())}>
                <Eye />
                {t('justWatch')}
              </button>
            )
          ) : (
            <Link href="/select" className="button">
              {t('findAnother')}
            </Link>
          )}
        </TapGuard>
      </div>
      <ProblemLine problem={watch.problem ?? decline.problem ?? (isTooLate ? null : join.problem)} />
      <ReportButton
        subject={{ game, player: overview.stage === 'waiting' ? overview.seats.owner?.playerId : null }}
        label={tReport('game')}
      />
    </form>
  );
}
