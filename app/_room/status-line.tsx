import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ABSENCE_MS, TIMEOUTS_TO_LOSE } from '@/lib/room/limits';
import { isRoomEnding } from '@/lib/room/stages';
import { isUnhurried } from '@/lib/room/time-control';
import type { RoomView } from '@/lib/room/view';
import { resultFor, SEATS } from '@/lib/seat';
import { isOnDevice, isShared } from '../_browser/device';
import { useTurns } from '../_browser/turns';
import { Link } from '../_ui/link';
import { PlayerName } from '../_ui/player-name';
import { RESULT_TONES, type Status, StatusBar } from '../_ui/status-bar';
import { TapGuard } from '../_ui/tap-guard';
import { TimeLeft } from './clocks';
import { useRoom, useView } from './connection';
import { useHasUnsentMove } from './outbox';

function useNews(view: RoomView): ReactNode {
  const { game, stage, seats, you, lapses, offer, chat, since, clocks, deadline, awaiting, tournament, forfeitable } =
    view;
  const t = useTranslations('room');
  const present = useRoom((state) => state.present);
  const cameOrWent = useRoom((state) => state.cameOrWent);
  if (stage === 'finished') return null;
  if (you !== 'guest' && isShared({ game, seats }))
    return (
      <>
        <PlayerName occupant={seats[you]} brief />:
      </>
    );
  if (you !== 'guest' && lapses[you] > 0) return t('lapsed', { left: TIMEOUTS_TO_LOSE - lapses[you] });
  const isDue = awaiting.some((seat) => seat === you);
  if (isDue && tournament && !forfeitable && deadline === since + ABSENCE_MS) return t('turnUp', { stage });
  if (isDue && stage === 'playing' && clocks?.isRunning === false && deadline !== null) return t('firstMove');
  if (offer?.by === you) return t('offered', { what: offer.what });
  const last = chat.findLast((line) => 'code' in line && line.code !== 'watching');
  if (last && 'code' in last && last.code === 'refused' && last.time > since)
    return t.rich('refused', { who: () => <PlayerName occupant={last.about} brief /> });
  // Over days, someone who comes to make a move expects the other to be away.
  const isAbsenceNews = !view.days || !isDue;
  const seat = SEATS.find(
    (other) => other !== you && seats[other] && ((isAbsenceNews && !present[other]) || cameOrWent === other),
  );
  return seat && t.rich(present[seat] ? 'back' : 'away', { who: () => <PlayerName occupant={seats[seat]} brief /> });
}

/** The game words its own endings for its players. The room words the rest. */
export function useEnding({ you, seats, winner, ending, hunt }: RoomView): Status | null {
  const t = useTranslations();
  if (!ending || hunt || (you !== 'guest' && !isRoomEnding(ending))) return null;
  const detail = t.rich(`notice.${ending}`, { who: () => <PlayerName occupant={winner && seats[winner]} brief /> });
  if (you === 'guest' || !winner) return { tone: 'calm', headline: t('room.finished'), detail };
  const result = resultFor(you, winner);
  return {
    tone: RESULT_TONES[result],
    headline: t(`room.result.${result}`),
    detail: t(result === 'win' ? 'room.wonBy' : 'room.lostBy', { ending }),
  };
}

/** Once this player has moved, the most pressing of their other games. */
function useNextGame({ game, you, awaiting, timer, clock }: RoomView): string | undefined {
  const next = useTurns().find((other) => other !== game);
  return you === 'guest' || awaiting.includes(you) || !isUnhurried({ timer, clock }) ? undefined : next;
}

function NextGame({ game }: { game: string }): ReactNode {
  const t = useTranslations('room');
  return (
    <TapGuard meaning={game}>
      <Link
        href={`/game/${game}`}
        className="button button-primary max-w-24 shrink-0 px-2 text-center text-sm leading-4 roomy:max-w-none"
      >
        {t('nextGame')}
      </Link>
    </TapGuard>
  );
}

/** A game's status, with all that the room has to add to it. */
export function StatusLine({ status, hasOwnClocks = false }: { status: Status; hasOwnClocks?: boolean }): ReactNode {
  const t = useTranslations('room');
  const view = useView();
  const isLost = useRoom(({ status }) => status === 'lost') && view.stage !== 'finished';
  const news = useNews(view);
  const ending = useEnding(view);
  const next = useNextGame(view);
  const hasUnsentMove = useHasUnsentMove();
  const lost: Status = isOnDevice(view.game)
    ? { tone: 'alarm', headline: t('stalled'), detail: t('stalledDetail') }
    : { tone: 'alarm', headline: t('lost'), detail: t(hasUnsentMove ? 'lostWithMove' : 'lostDetail') };
  return (
    <StatusBar status={isLost ? lost : (ending ?? status)} news={!isLost && news}>
      {next && !isLost ? <NextGame game={next} /> : <TimeLeft hasOwnClocks={hasOwnClocks} />}
    </StatusBar>
  );
}
