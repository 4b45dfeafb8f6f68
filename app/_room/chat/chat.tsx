import { Eye, MessageCircleOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { preferences } from '../../_browser/preferences';
import { useRoom, useView } from '../room-context';
import { Composer } from './composer';
import { ChatLog } from './lines';

function Guests(): ReactNode {
  const t = useTranslations('chat');
  const { guests } = useView();
  const watching = useRoom((state) => state.watching);
  return (
    <p
      tabIndex={watching.length > 2 ? 0 : undefined}
      className="max-h-10 min-w-0 grow overflow-y-auto text-[0.8125rem] wrap-anywhere text-muted"
    >
      <Eye className="me-1 inline" />
      {t('watching', { guests: watching.length })}{' '}
      {watching.map((guest, index) => (
        <span key={guest}>
          {index > 0 && ', '}
          <bdi>{guests[guest]?.name}</bdi>
        </span>
      ))}
    </p>
  );
}

/** Fills the height that it is given. */
export function Chat(): ReactNode {
  const t = useTranslations('chat');
  const { muted } = preferences.use();
  return (
    <div className="flex min-h-0 grow flex-col gap-2">
      <div className="flex items-center gap-2 border-b border-line pb-2">
        <Guests />
        <button
          className="button min-h-8 px-2 text-sm"
          aria-pressed={muted}
          onClick={() => preferences.update(() => ({ muted: !muted }))}
        >
          <MessageCircleOff />
          {t('mute')}
        </button>
      </div>
      <ChatLog />
      {muted && <p className="text-[0.8125rem] text-muted">{t('muted')}</p>}
      <Composer />
    </div>
  );
}
