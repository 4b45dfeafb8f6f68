import { EllipsisVertical, Eye, Flag, ListOrdered, MessageCircle, MonitorSmartphone, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { huntPathOf } from '@/lib/pages';
import { opponentOf, type Seat } from '@/lib/seat';
import { isOnDevice, isShared } from '../_browser/device';
import { useKeyedState } from '../_browser/keyed-state';
import { DeviceMark } from '../_ui/device-mark';
import { Dialog } from '../_ui/dialog';
import { InHeader } from '../_ui/header-slot';
import { lazy } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { Loading, ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { useUnread } from './chat-lines';
import { ClaimButton, useClaim } from './claim';
import { useCommand, useView } from './connection';
import { Chat } from './later-parts';

const ShareLink = lazy(() => import('../_ui/share-link').then((loaded) => loaded.ShareLink), { Fallback: Loading });
const HandoffLink = lazy(() => import('./invitations').then((loaded) => loaded.HandoffLink), { Fallback: Loading });
const Sides = lazy(() => import('./sides').then((loaded) => loaded.Sides), { isQuiet: true });

type Leave = 'resign' | 'cancel' | 'giveUp';
type MenuPage = 'menu' | 'watchers' | 'handoff' | Leave;

const ITEM = 'button justify-start';

function Leaving({ verb, onStay }: { verb: Leave; onStay: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const command = useCommand();
  const view = useView();
  const opponent = view.you !== 'guest' && isShared(view) && view.seats[opponentOf(view.you)];
  return (
    <>
      <p>
        {verb === 'resign' && opponent
          ? t.rich('resignTo', { who: () => <PlayerName occupant={opponent} /> })
          : t(`${verb}Detail`)}
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <button autoFocus className="button" onClick={onStay}>
          {t('stay')}
        </button>
        <button
          className="button border-damage text-damage"
          onClick={() => command.run(verb === 'giveUp' ? 'resign' : verb)}
        >
          {t(verb)}
        </button>
      </div>
      <ProblemLine problem={command.problem} />
    </>
  );
}

function SeatItems({ seat, onOpen }: { seat: Seat; onOpen: (page: MenuPage) => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const { game, stage, begun, hunt } = useView();
  const leave = hunt ? 'giveUp' : begun ? 'resign' : 'cancel';
  const claim = useClaim(seat);
  return (
    <>
      {!isOnDevice(game) && !hunt && (
        <button className={ITEM} onClick={() => onOpen('handoff')}>
          <MonitorSmartphone />
          {t('handoff')}
        </button>
      )}
      {claim !== null && <ClaimButton seat={seat} />}
      {stage !== 'finished' && (
        <button className={`${ITEM} text-damage`} onClick={() => onOpen(leave)}>
          {leave === 'cancel' ? <X /> : <Flag />}
          {t(leave)}
        </button>
      )}
    </>
  );
}

function GameMenu({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('gameMenu');
  const view = useView();
  const { game, you, begun } = view;
  const [page, setPage] = useState<MenuPage>('menu');
  return (
    <Dialog title={t(page)} onClose={onClose}>
      <TapGuard meaning={begun}>
        {page === 'menu' && (
          <>
            <Sides game={view} />
            {isOnDevice(game) ? (
              <p className="text-sm text-muted">{t('onDevice')}</p>
            ) : view.hunt ? (
              <Link href={huntPathOf(view.hunt)} className={ITEM}>
                <ListOrdered />
                {t('huntResults')}
              </Link>
            ) : (
              <button className={ITEM} onClick={() => setPage('watchers')}>
                <Eye />
                {t('watchers')}
              </button>
            )}
            {you !== 'guest' && <SeatItems seat={you} onOpen={setPage} />}
          </>
        )}
        {page === 'watchers' && <ShareLink label={t('watchLink')} path={`/game/${game}`} detail={t('watchDetail')} />}
        {page === 'handoff' && <HandoffLink />}
        {(page === 'resign' || page === 'cancel' || page === 'giveUp') && <Leaving verb={page} onStay={onClose} />}
      </TapGuard>
    </Dialog>
  );
}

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
  const hasPeople = view.seats.player?.computer === null;
  // Or it would move the menu's buttons as it came.
  useEffect(() => void (hasPeople && Sides.preload()), [hasPeople]);
  return (
    <InHeader>
      <Score />
      {isOnDevice(view.game) ? <DeviceMark game={view} /> : hasChat && !view.hunt && <ChatButton />}
      <button className="header-item" onClick={() => setOpen(true)}>
        <EllipsisVertical />
        {t('menu')}
      </button>
      {isOpen && <GameMenu onClose={() => setOpen(false)} />}
    </InHeader>
  );
}
