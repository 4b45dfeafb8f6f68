import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { StandingView } from '@/lib/protocol/tournaments';
import { isKnockedOut } from '@/lib/tournament/bracket';
import { useAction } from '../_browser/api';
import { ensurePlayer, usePlayerId } from '../_browser/player';
import { usePlayerName } from '../_browser/preferences';
import { useWakeLock } from '../_browser/visibility';
import { Confirm } from '../_ui/confirm';
import { Link } from '../_ui/link';
import { NameField } from '../_ui/name-field';
import { ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';
import { type LiveTournament, standingOf } from './live';

const CARD = 'card flex flex-col gap-3 p-3 sm:p-4';

function JoinForm({ tournament }: { tournament: LiveTournament }): ReactNode {
  const t = useTranslations('tournament');
  const naming = usePlayerName();
  const isOrganiser = usePlayerId() === tournament.organiser;
  const [isWanted, setWanted] = useState(false);
  const join = useAction(async () => {
    await ensurePlayer(naming.current());
    await tournament.send('join');
  });
  if ((isOrganiser || tournament.bots) && !isWanted)
    return (
      <button className="button" onClick={() => setWanted(true)}>
        {t('playToo')}
      </button>
    );
  return (
    <form
      className={CARD}
      onSubmit={(event) => {
        event.preventDefault();
        join.run();
      }}
    >
      <NameField />
      <TapGuard>
        <button className="button button-primary min-h-12 text-lg">{t(join.busy ? 'joining' : 'join')}</button>
      </TapGuard>
      <ProblemLine problem={join.problem} />
      <p className="text-sm text-muted">{t('minuteRule')}</p>
    </form>
  );
}

type Situation = 'waiting' | 'playing' | 'free' | 'left' | 'absent' | 'out';

function situationOf({ stage, bracket }: LiveTournament, { player, status, game }: StandingView): Situation {
  if (stage === 'open') return 'waiting';
  if (isKnockedOut(bracket, player)) return 'out';
  if (status === 'left' || status === 'absent') return status;
  return game ? 'playing' : 'free';
}

function OwnPlace({ tournament, standing }: { tournament: LiveTournament; standing: StandingView }): ReactNode {
  const t = useTranslations('tournament');
  const { format } = tournament;
  const situation = situationOf(tournament, standing);
  const isAway = situation === 'left' || situation === 'absent';
  const [isAsking, setAsking] = useState(false);
  const send = useAction(tournament.send);
  useWakeLock(situation === 'waiting' || situation === 'free');
  const leaving = situation === 'waiting' || format === 'knockout' ? 'leave' : 'pause';
  return (
    <section className={`${CARD} border-accent-ink`}>
      <p role="status">
        <b className="block font-display text-xl">{t(`situations.${situation}`)}</b>
        {t(`situations.${situation}Detail`)}
      </p>
      {situation !== 'out' && (
        <div className="flex flex-wrap gap-2 [&_.button]:grow">
          <TapGuard isUnprompted meaning={situation}>
            {standing.game && (
              <Link href={`/game/${standing.game}`} className="button button-primary">
                {t('toGame')}
              </Link>
            )}
            {isAway ? (
              <button className="button button-primary" onClick={() => send.run('join')}>
                {t('back')}
              </button>
            ) : (
              <button
                className="button"
                onClick={() => (format === 'knockout' && situation !== 'waiting' ? setAsking(true) : send.run('leave'))}
              >
                {t(leaving)}
              </button>
            )}
          </TapGuard>
        </div>
      )}
      <ProblemLine problem={send.problem} />
      {situation === 'waiting' && <p className="text-sm text-muted">{t('minuteRule')}</p>}
      {isAsking && (
        <Confirm
          title={t('leave')}
          verb={t('leave')}
          act={() => tournament.send('leave')}
          onClose={() => setAsking(false)}
        >
          <p>{t('leaveDetail')}</p>
        </Confirm>
      )}
    </section>
  );
}

/** The reader's own part in a tournament, or the way in. */
export function Entry({ tournament }: { tournament: LiveTournament }): ReactNode {
  const t = useTranslations();
  const { stage, code, bots, ranked, next, organiser, players } = tournament;
  const player = usePlayerId();
  const standing = standingOf(tournament, player);
  if (stage === 'finished')
    return (
      <>
        {standing && tournament.round > 0 && (
          <p className="card border-accent-ink p-3 font-medium sm:p-4">
            {t('tournament.yourPlace', { rank: standing.rank, players })}
          </p>
        )}
        {next && (
          <TapGuard isUnprompted>
            <Link href={`/tournament/${next}`} className="button button-primary min-h-12 text-lg">
              {t('tournament.toNext')}
            </Link>
          </TapGuard>
        )}
      </>
    );
  if (standing) return <OwnPlace tournament={tournament} standing={standing} />;
  if (player && tournament.removed.includes(player))
    return (
      <p role="status" className={CARD}>
        {t('refusal.removed_from_tournament')}
      </p>
    );
  if (!code) return player !== organiser && <p className="text-muted">{t('refusal.entries_closed')}</p>;
  return !(bots && ranked) && <JoinForm tournament={tournament} />;
}
