import { EllipsisVertical, MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { opponentOf } from '@/lib/seat';
import { isOnDevice } from '../_browser/device';
import { useKeyedState } from '../_browser/keyed-state';
import { DeviceMark } from '../_ui/device-mark';
import { Dialog } from '../_ui/dialog';
import { InHeader } from '../_ui/header-slot';
import { useUnread } from './chat-lines';
import { useView } from './connection';
import { Chat, GameMenu, ReportGame } from './later-parts';

function Score(): ReactNode {
  const t = useTranslations('room');
  const { you, score, previous } = useView();
  const first = you === 'guest' ? 'owner' : you;
  const wins = { first: score[first], second: score[opponentOf(first)] };
  if (!previous) return null;
  return (
    <span
      role="img"
      aria-label={t('score', wins)}
      className="rounded-full border border-line px-2 text-sm font-semibold whitespace-nowrap"
    >
      {wins.first}–{wins.second}
    </span>
  );
}

function ChatButton(): ReactNode {
  const t = useTranslations('chat');
  const [isOpen, setOpen] = useState(false);
  const unread = useUnread();
  return (
    <>
      <button className="header-item relative" aria-label={t('open', { unread })} onClick={() => setOpen(true)}>
        <MessageCircle />
        {t('title')}
        {unread > 0 && (
          <span className="absolute end-0 top-0.5 min-w-4.5 rounded-full bg-accent px-1 text-xs leading-4.5 font-bold text-navy">
            {unread}
          </span>
        )}
      </button>
      {isOpen && (
        <Dialog
          title={t('title')}
          className="mx-auto mt-auto h-[min(32rem,100dvh-1rem)] max-h-none w-full max-w-lg rounded-b-none"
          onClose={() => setOpen(false)}
        >
          <Chat />
        </Dialog>
      )}
    </>
  );
}

/** The room's own buttons, in the header, where a phone has room for them. */
export function Toolbar({ hasChat }: { hasChat: boolean }): ReactNode {
  const t = useTranslations('gameMenu');
  const view = useView();
  // Whatever the menu was opened for lapses with the stage.
  const [isOpen, setOpen] = useKeyedState<boolean>(view.stage);
  return (
    <InHeader>
      <Score />
      {(view.public || view.tournament) && <ReportGame />}
      {isOnDevice(view.game) ? <DeviceMark game={view} /> : hasChat && !view.hunt && <ChatButton />}
      <button className="header-item" onClick={() => setOpen(true)}>
        <EllipsisVertical />
        {t('menu')}
      </button>
      {isOpen && <GameMenu onClose={() => setOpen(false)} />}
    </InHeader>
  );
}
