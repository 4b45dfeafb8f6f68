import clsx from 'clsx';
import { Bot, Crosshair } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { latestRounds } from '@/lib/battleship/shots';
import { opponentOf, type Seat } from '@/lib/seat';
import { useStepsSince } from '../../_room/server-time';
import { useShipWords } from '../ship-name';
import { linesFor } from './lines';

const REMINDER_MS = 5 * 60_000;

interface Said {
  readonly words: string;
  /** Whether it calls a shot of its own, which must not read as part of its answer to the player's. */
  readonly isCall?: boolean;
}

interface Props {
  readonly view: BattleshipView;
  readonly seat: Seat;
}

export function isAgainstComputer({ seats }: BattleshipView, seat: Seat): boolean {
  return Boolean(seats[opponentOf(seat)]?.computer);
}

interface BubbleProps {
  readonly lines: readonly Said[];
  /** A new one has a screen reader say the lines again, even if they are the same. */
  readonly occasion: number;
  /** The last words end in a question, which must be read. Until then its height never changes. */
  readonly isLast?: boolean;
}

function Bubble({ lines, occasion, isLast = false }: BubbleProps): ReactNode {
  const t = useTranslations('voice');
  return (
    <div className="flex min-h-9 items-center gap-2 roomy:min-h-12">
      <Bot className="size-5 text-muted roomy:size-7" />
      <div role="note" aria-label={t('label')} aria-live="polite" className="bubble min-h-6 roomy:min-h-9">
        <p
          className={clsx('text-xs leading-3.5 roomy:text-base roomy:leading-5', !isLast && 'line-clamp-2')}
          title={lines.map(({ words }) => words).join(' ')}
        >
          {lines.map(({ words, isCall }, index) => (
            <span key={`${occasion} ${index}`} className={clsx(isCall && 'font-semibold text-accent-ink')}>
              {isCall && !lines[index - 1]?.isCall && (
                <Crosshair className="mx-0.5 inline size-[1em] align-[-0.125em]" />
              )}
              {words}{' '}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

export function PlacingBotChat({ view, seat, ships }: Props & { ships: number }): ReactNode {
  const t = useTranslations('voice');
  const reminders = useStepsSince(view.awaiting.includes(seat) ? view.since : null, REMINDER_MS);
  return (
    <Bubble occasion={reminders} lines={[{ words: reminders > 0 ? t('reminder', { count: ships }) : t('place') }]} />
  );
}

export function BattleBotChat({ view, seat }: Props): ReactNode {
  const t = useTranslations('voice');
  const wordsFor = useShipWords();
  const lines = linesFor(view, seat).map(({ code, ship, cell = '' }) => ({
    words: t(code, { cell, ...wordsFor(ship) }),
    isCall: code === 'fires',
  }));
  return (
    <Bubble
      occasion={latestRounds(view.history, seat)[0]?.round ?? 0}
      lines={lines}
      isLast={view.stage === 'finished'}
    />
  );
}
