import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '@/lib/seat';
import { Who } from '../_ui/who';
import { useRoom } from './room-context';

export interface Status {
  /** `due`: it is for this player to act. */
  readonly tone: 'due' | 'calm' | 'alarm';
  readonly headline: ReactNode;
  readonly detail: ReactNode;
  /** Why the last thing that the player tried was refused. It takes the place of the detail. */
  readonly refusal?: ReactNode;
}

const TONES = {
  due: 'border-accent bg-due dark:*:first:text-accent',
  calm: 'border-edge bg-surface',
  alarm: 'border-damage bg-damage/10',
};

function useOpponentNews(seat: Seat): ReactNode {
  const t = useTranslations('room');
  const other = opponentOf(seat);
  const occupant = useRoom(({ view }) => (view?.stage === 'finished' ? null : view?.seats[other]));
  const news = useRoom(({ present, returned }) => (present[other] ? returned === other && 'back' : 'away'));
  return occupant && news && t.rich(news, { who: () => <Who occupant={occupant} brief /> });
}

/** The one place that says what is going on. Its height never changes, so the board stays still. */
export function StatusLine({ seat, status }: { seat: Seat; status: Status }): ReactNode {
  const t = useTranslations('room');
  const isLost = useRoom(({ link, view }) => link === 'lost' && view?.stage !== 'finished');
  const news = useOpponentNews(seat);
  const lost: Status = { tone: 'alarm', headline: t('lost'), detail: t('lostDetail') };
  const { tone, headline, detail, refusal } = isLost ? lost : status;
  return (
    <div
      role="status"
      className={clsx(
        'flex h-14 flex-col justify-center rounded-lg border-s-4 px-2.5 roomy:h-16 roomy:px-4',
        TONES[tone],
      )}
    >
      <p className="truncate leading-5 font-semibold roomy:text-lg roomy:leading-7">{headline}</p>
      <p className="line-clamp-2 text-[0.8125rem] leading-4 roomy:text-base roomy:leading-5">
        {news && !isLost && <strong className="font-semibold text-accent-ink">{news} </strong>}
        {refusal ? <span className="font-medium text-damage">{refusal}</span> : detail}
      </p>
    </div>
  );
}
