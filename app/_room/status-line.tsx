import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { resultFor } from '@/lib/result';
import { isRoomEnding } from '@/lib/room/ending';
import { LAPSES_TO_LOSE } from '@/lib/room/limits';
import type { RoomView } from '@/lib/room/view';
import { SEATS } from '@/lib/seat';
import { Who } from '../_ui/who';
import { Countdown } from './countdown';
import { useRoom, useView } from './room-context';

export interface Status {
  /** `due`: it is for this player to act. */
  readonly tone: 'due' | 'calm' | 'alarm';
  readonly headline: ReactNode;
  readonly detail: ReactNode;
  /** Why the last thing that the player tried was refused. It takes the place of the detail. */
  readonly refusal?: ReactNode;
}

const TONES = {
  due: 'border-accent bg-due',
  calm: 'border-edge bg-surface',
  alarm: 'border-damage bg-damage/10',
};

export const RESULT_TONES = { win: 'due', draw: 'calm', defeat: 'alarm' } as const;

function useNews({ stage, seats, you, lapses }: RoomView): ReactNode {
  const t = useTranslations('room');
  const present = useRoom((state) => state.present);
  const returned = useRoom((state) => state.returned);
  if (stage === 'finished') return null;
  if (you !== 'guest' && lapses[you] > 0) return t('lapsed', { left: LAPSES_TO_LOSE - lapses[you] });
  const seat = SEATS.find((other) => other !== you && seats[other] && (!present[other] || returned === other));
  return seat && t.rich(present[seat] ? 'back' : 'away', { who: () => <Who occupant={seats[seat]} brief /> });
}

/** The game words its own endings for its players. The room words the rest. */
function useEnding({ you, seats, winner, ending }: RoomView): Status | null {
  const t = useTranslations();
  if (!ending || (you !== 'guest' && !isRoomEnding(ending))) return null;
  const detail = t.rich(`notice.${ending}`, { who: () => <Who occupant={winner && seats[winner]} brief /> });
  if (you === 'guest' || !winner) return { tone: 'calm', headline: t('room.finished'), detail };
  const result = resultFor(you, winner);
  return {
    tone: RESULT_TONES[result],
    headline: t(`room.result.${result}`),
    detail: t(result === 'win' ? 'room.wonBy' : 'room.lostBy', { ending }),
  };
}

/** The one place that says what is going on. Its height never changes, so the board stays still. */
export function StatusLine({ status }: { status: Status }): ReactNode {
  const t = useTranslations('room');
  const view = useView();
  const isLost = useRoom(({ link }) => link === 'lost') && view.stage !== 'finished';
  const news = useNews(view);
  const ending = useEnding(view);
  const lost: Status = { tone: 'alarm', headline: t('lost'), detail: t('lostDetail') };
  const { tone, headline, detail, refusal } = isLost ? lost : (ending ?? status);
  return (
    <div
      className={clsx(
        'flex h-14 items-center gap-1 rounded-lg border-s-4 ps-2.5 pe-1.5 roomy:h-16 roomy:px-4',
        TONES[tone],
      )}
    >
      <div role="status" className="min-w-0 grow">
        <p
          className={clsx(
            'truncate leading-5 font-semibold roomy:text-lg roomy:leading-7',
            tone === 'due' && 'dark:text-accent',
          )}
        >
          {headline}
        </p>
        <p className="line-clamp-2 text-[0.8125rem] leading-4 roomy:text-base roomy:leading-5">
          {news && !isLost && <strong className="font-semibold text-accent-ink">{news} </strong>}
          {refusal ? <span className="font-medium text-damage">{refusal}</span> : detail}
        </p>
      </div>
      <Countdown isYours={view.awaiting.some((seat) => seat === view.you)} />
    </div>
  );
}
