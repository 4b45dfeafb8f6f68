import { Bot, Users, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import type { HandoffCode } from '@/lib/protocol/room';
import { PICTURE_SIZE, picturePathOf, titleOf } from '@/lib/room/title';
import { useAction, useApi } from '../_browser/api';
import { newToken } from '../_browser/seats';
import { Dialog } from '../_ui/dialog';
import { Pending, ProblemLine } from '../_ui/notices';
import { ShareLink } from '../_ui/share-link';
import { useCommand, useConnection, useView } from './connection';
import { useRouter } from 'next/navigation';
import type { PlayerView } from '@/lib/protocol/players';
import { stopSeeking } from '../_browser/new-game';
import { addSeek, currentSeeks } from '../_browser/seeks';
import { PlayerLink } from '../_player/player-link';
import { Link } from '../_ui/link';
import { PushOffer } from '../_player/push-controls';
import { HANDOFF_FRAGMENT } from '@/lib/pages';

function Waiting({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card flex flex-col gap-3 p-3 sm:p-4">
      <h2 className="font-display text-lg leading-tight font-bold">{title}</h2>
      {children}
    </section>
  );
}

function Invitation(): ReactNode {
  const t = useTranslations('invite');
  const view = useView();
  const command = useCommand();
  return (
    <Waiting title={t('title')}>
      <ShareLink label={t('link')} path={`/join/${view.game}`} detail={t(view.public ? 'public' : 'private')} />
      {view.days && <p className="text-sm">{t('noHurry', { days: view.days })}</p>}
      {view.days && <PushOffer />}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {!view.public && (
          <button className="button" onClick={() => command.run('setpublic')}>
            <Users />
            {t('makePublic')}
          </button>
        )}
        {!view.ranked && (
          <button className="button" onClick={() => command.run('invitebot')}>
            <Bot />
            {t('computer')}
          </button>
        )}
      </div>
      <ProblemLine problem={command.problem} />
    </Waiting>
  );
}

/** What can be done while a person is waited for. */
function Meanwhile({ stopLabel }: { stopLabel: string }): ReactNode {
  const t = useTranslations('seek');
  const router = useRouter();
  const { credentials } = useConnection();
  const { kind } = useView();
  const stop = useAction(async () => {
    await stopSeeking(credentials);
    router.replace('/');
  });
  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        <Link href={`/create?opponent=computer&rules=${kind}`} className="button">
          <Bot />
          {t('meanwhile')}
        </Link>
        <button className="button" onClick={() => stop.run()}>
          <X />
          {stopLabel}
        </button>
      </div>
      <ProblemLine problem={stop.problem} />
    </>
  );
}

function SentChallenge({ opponent }: { opponent: string }): ReactNode {
  const t = useTranslations();
  const { game, days } = useView();
  const { data } = useApi<PlayerView>(`/players/${opponent}`);
  const who = (): ReactNode => (data ? <PlayerLink occupant={{ ...data, playerId: opponent }} /> : '…');
  return (
    <Waiting title={t.rich('challenge.sent', { who })}>
      <ShareLink label={t('invite.link')} path={`/join/${game}`} detail={t('challenge.sentDetail')} />
      {days && <PushOffer />}
      <Meanwhile stopLabel={t('challenge.withdraw')} />
    </Waiting>
  );
}

/** What a host can do about the empty seat. */
export function EmptySeat(): ReactNode {
  const t = useTranslations('seek');
  const { game, opponent, ranked, isSeek, rules, timer, clock } = useView();
  const { session } = useConnection().credentials;
  // The tab that asked for the match may have been closed since.
  useEffect(() => {
    if (isSeek && !currentSeeks().some((seek) => seek.game === game))
      addSeek({ game, session, wish: { rules, timer, clock, ranked } });
  }, [isSeek, game, session, rules, timer, clock, ranked]);
  if (opponent) return <SentChallenge opponent={opponent} />;
  if (!isSeek) return <Invitation />;
  return (
    <Waiting title={t(ranked ? 'rankedTitle' : 'title')}>
      <p className="text-sm text-muted">{t('detail')}</p>
      <Meanwhile stopLabel={t('stop')} />
    </Waiting>
  );
}

/** Makes a new code each time that it is shown. */
export function HandoffLink(): ReactNode {
  const t = useTranslations('handoff');
  const { game, session } = useConnection().credentials;
  const [shown] = useState(newToken);
  const { data, error } = useApi<HandoffCode>([`/games/${game}/${session}/handoff#${shown}`, {}], {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const { isHandingOff } = useView();
  const [wasOffered, setOffered] = useState(false);
  if (isHandingOff && !wasOffered) setOffered(true);

  if (wasOffered && !isHandingOff) return <p role="status">{t('taken')}</p>;
  if (!data) return <Pending problem={error} />;
  return <ShareLink label={t('link')} path={`/game/${game}${HANDOFF_FRAGMENT}${data.code}`} detail={t('detail')} />;
}

/** The link to a finished game, with the picture that it unfurls with. */
export function ResultDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const view = useView();
  return (
    <Dialog title={t('invite.share')} onClose={onClose}>
      <img
        src={picturePathOf(view.game)}
        alt={t('end.picture')}
        {...PICTURE_SIZE}
        className="rounded-lg bg-navy text-white"
      />
      <ShareLink
        label={t('end.link')}
        path={`/game/${view.game}`}
        text={titleOf(t, view)}
        detail={t('replay.linkDetail')}
      />
    </Dialog>
  );
}
