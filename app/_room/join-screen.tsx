import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { Overview } from '@/lib/protocol/room';
import { type Action, api, RequestFailed, useAction, useApi } from '../_browser/api';
import { usePlayerName } from '../_browser/preferences';
import { holdSeat, markAnswered, newToken, tokenToAskWith, unansweredToken } from '../_browser/seats';
import { reportMissingCode } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { NameField } from '../_ui/name-field';
import { Notice, Pending, ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { type LoadedParts, loadParts } from '../games';

function sitDown(game: string, session: string): void {
  holdSeat(game, 'player', session);
  markAnswered(game);
}

/** Takes the free seat under the name that it is given. */
export function useJoin(game: string): Action<[name: string]> {
  // A request may have won the seat though its reply never came, now or before a reload.
  const [unanswered, setUnanswered] = useState(() => unansweredToken(game));
  useApi(unanswered ? `/games/${game}/${unanswered}` : null, {
    onSuccess: () => unanswered && sitDown(game, unanswered),
  });

  return useAction(async (name: string) => {
    const session = tokenToAskWith(game);
    try {
      await api(`/games/${game}/connect/player`, { name, session });
    } catch (error) {
      if (error instanceof RequestFailed && error.code === 'seat_taken') markAnswered(game);
      else setUnanswered(session);
      throw error;
    }
    sitDown(game, session);
  });
}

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

function useWatch(game: string): Action<[name: string]> {
  const [session] = useState(newToken);
  return useAction(async (name: string) => {
    await api(`/games/${game}/connect/guest`, { name, session });
    holdSeat(game, 'guest', session);
  });
}

function JoinHeading({
  overview: { stage, seats, message, winner, ending },
  isTooLate,
}: {
  overview: Overview;
  isTooLate: boolean;
}): ReactNode {
  const t = useTranslations();
  const sides = {
    who: () => <PlayerName occupant={seats.owner} />,
    other: () => <PlayerName occupant={seats.player} />,
  };
  if (stage === 'waiting' && !isTooLate) {
    return (
      <>
        <h1 className="heading">{t.rich('room.invited', sides)}</h1>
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

/** What someone without a seat finds at a game's address. */
export function JoinScreen({ game, wasUnseated = false }: { game: string; wasUnseated?: boolean }): ReactNode {
  const t = useTranslations('room');
  const naming = usePlayerName();
  const { data: overview, error } = useApi<Overview>(`/games/${encodeURIComponent(game)}`, {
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

  if (error?.code === 'no_such_game') return <GameUnavailable title={t('unknown')} detail={t('unknownDetail')} />;
  if (!overview || (!cards && !hasFailed)) return <Pending problem={error} />;
  if (overview.ending === 'cancelled' || join.problem?.code === 'game_over')
    return <GameUnavailable title={t('cancelled')} detail={t('cancelledDetail')} />;

  const isTooLate = join.problem?.code === 'seat_taken';
  const canJoin = (overview.stage === 'waiting' && !isTooLate) || join.busy;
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
      {RulesCard && (
        <RulesCard rules={overview.rules} ruleset={overview.ruleset} timer={overview.timer} isOpen={canJoin} />
      )}
      <NameField />
      <div className="flex flex-col gap-2">
        <TapGuard meaning={canJoin}>
          <button className="button button-primary min-h-12 text-lg">
            {canJoin ? t(join.busy ? 'joining' : 'join') : t('watch')}
          </button>
          {canJoin ? (
            <button type="button" className="button" onClick={() => watch.run(naming.current())}>
              <Eye />
              {t('justWatch')}
            </button>
          ) : (
            <Link href="/select" className="button">
              {t('findAnother')}
            </Link>
          )}
        </TapGuard>
      </div>
      <ProblemLine problem={watch.problem ?? (isTooLate ? null : join.problem)} />
    </form>
  );
}
