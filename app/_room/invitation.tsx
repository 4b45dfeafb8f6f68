import { Bot, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ProblemLine } from '../_ui/problem';
import { ShareLink } from '../_ui/share-link';
import { useCommand } from './command';
import { useView } from './room-context';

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
