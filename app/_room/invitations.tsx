import { Bot, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { HandoffCode } from '@/lib/protocol/room';
import { PICTURE_SIZE, picturePathOf, titleOf } from '@/lib/room/title';
import { useApi } from '../_browser/api';
import { newToken } from '../_browser/seats';
import { Dialog } from '../_ui/dialog';
import { Pending, ProblemLine } from '../_ui/notices';
import { ShareLink } from '../_ui/share-link';
import { useCommand, useConnection, useView } from './connection';
import { FRAGMENT } from './handoff';

/** What a host can do about the empty seat. */
export function Invitation(): ReactNode {
  const t = useTranslations('invite');
  const view = useView();
  const command = useCommand();
  return (
    <section className="card flex flex-col gap-3 p-3 sm:p-4">
      <h2 className="font-display text-lg leading-none font-bold">{t('title')}</h2>
      <ShareLink label={t('link')} path={`/join/${view.game}`} detail={t(view.public ? 'public' : 'private')} />
      <div className="flex flex-wrap gap-2 *:grow">
        {!view.public && (
          <button className="button" onClick={() => command.run('setpublic')}>
            <Users />
            {t('makePublic')}
          </button>
        )}
        <button className="button" onClick={() => command.run('invitebot')}>
          <Bot />
          {t('computer')}
        </button>
      </div>
      <ProblemLine problem={command.problem} />
    </section>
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
  return <ShareLink label={t('link')} path={`/game/${game}${FRAGMENT}${data.code}`} detail={t('detail')} />;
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
