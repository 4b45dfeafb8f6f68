import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TIMEOUTS_TO_LOSE } from '@/lib/room/limits';
import { isRoomEnding } from '@/lib/room/stages';
import type { RoomView } from '@/lib/room/view';
import { resultFor, SEATS } from '@/lib/seat';
import { isOnDevice, isShared } from '../_browser/device';
import { PlayerName } from '../_ui/player-name';
import { RESULT_TONES, type Status, StatusBar } from '../_ui/status-bar';
import { useRoom, useView } from './connection';
import { useHasUnsentMove } from './outbox';
import { useSecondsUntil } from './server-time';

const URGENT_SECONDS = 10;

function Countdown({ isYours }: { isYours: boolean }): ReactNode {
  const t = useTranslations('room');
  const seconds = useSecondsUntil(useRoom(({ view }) => view?.deadline ?? null));
  if (seconds === null) return null;
  return (
    <span
      role="timer"
      aria-label={t('timeLeft')}
      className={clsx(
        'shrink-0 rounded-md px-1.5 font-semibold roomy:px-2.5 roomy:text-2xl',
        !isYours ? 'text-muted' : seconds <= URGENT_SECONDS && 'bg-damage text-paper',
      )}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

function useNews({ game, stage, seats, you, lapses, offer, chat, since }: RoomView): ReactNode {
  const t = useTranslations('room');
  const present = useRoom((state) => state.present);
  const returned = useRoom((state) => state.returned);
  if (stage === 'finished') return null;
  if (you !== 'guest' && isShared({ game, seats }))
    return (
      <>
        <PlayerName occupant={seats[you]} brief />:
      </>
    );
  if (you !== 'guest' && lapses[you] > 0) return t('lapsed', { left: TIMEOUTS_TO_LOSE - lapses[you] });
  if (offer?.by === you) return t('offered', { what: offer.what });
  const last = chat.findLast((line) => 'code' in line && line.code !== 'watching');
  if (last && 'code' in last && last.code === 'refused' && last.time > since)
    return t.rich('refused', { who: () => <PlayerName occupant={last.about} brief /> });
  const seat = SEATS.find((other) => other !== you && seats[other] && (!present[other] || returned === other));
  return seat && t.rich(present[seat] ? 'back' : 'away', { who: () => <PlayerName occupant={seats[seat]} brief /> });
}

/** The game words its own endings for its players. The room words the rest. */
export function useEnding({ you, seats, winner, ending }: RoomView): Status | null {
  const t = useTranslations();
  if (!ending || (you !== 'guest' && !isRoomEnding(ending))) return null;
  const detail = t.rich(`notice.${ending}`, { who: () => <PlayerName occupant={winner && seats[winner]} brief /> });
  if (you === 'guest' || !winner) return { tone: 'calm', headline: t('room.finished'), detail };
  const result = resultFor(you, winner);
  return {
    tone: RESULT_TONES[result],
    headline: t(`room.result.${result}`),
    detail: t(result === 'win' ? 'room.wonBy' : 'room.lostBy', { ending }),
  };
}

/** A game's status, with all that the room has to add to it. */
export function StatusLine({ status }: { status: Status }): ReactNode {
  const t = useTranslations('room');
  const view = useView();
  const isLost = useRoom(({ status }) => status === 'lost') && view.stage !== 'finished';
  const news = useNews(view);
  const ending = useEnding(view);
  const hasUnsentMove = useHasUnsentMove();
  const lost: Status = isOnDevice(view.game)
    ? { tone: 'alarm', headline: t('stalled'), detail: t('stalledDetail') }
    : { tone: 'alarm', headline: t('lost'), detail: t(hasUnsentMove ? 'lostWithMove' : 'lostDetail') };
  return (
    <StatusBar status={isLost ? lost : (ending ?? status)} news={!isLost && news}>
      <Countdown isYours={view.awaiting.some((seat) => seat === view.you)} />
    </StatusBar>
  );
}
