import { Anchor, Handshake, Trophy, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { range } from '@/lib/arrays';
import type { GameResult } from '@/lib/seat';
import { useKeys } from '../_browser/keyboard';
import { ignoreSecondTap, TapGuard } from './tap-guard';

const EMBLEMS = { win: Trophy, defeat: Anchor, draw: Handshake };
const FLAGS = 14;

interface Props {
  readonly result: GameResult;
  readonly title: ReactNode;
  /** How the game ended. */
  readonly detail: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The end of a game. It lies over part of the table, and leaves the rest of the page in reach. */
export function EndCard({ result, title, detail, onClose, children }: Props): ReactNode {
  const t = useTranslations('site');
  const [titleId, detailId] = [useId(), useId()];
  const card = useRef<HTMLElement>(null);
  const Emblem = EMBLEMS[result];
  useKeys(({ key }) => key === 'Escape' && onClose());
  useEffect(() => {
    // Not from someone who is typing "good game".
    if (!document.activeElement?.closest('input, dialog')) card.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      aria-describedby={detailId}
      className="end-card"
      data-result={result}
    >
      <TapGuard isUnprompted>
        <div className="end-card-head">
          {result === 'win' &&
            range(FLAGS).map((flag) => <i key={flag} style={{ '--flag': flag, '--flags': FLAGS }} />)}
          <Emblem className="size-11" strokeWidth={1.5} />
          <div className="min-w-0 grow">
            <h2
              id={titleId}
              className="font-display text-2xl font-bold has-[bdi]:text-xl min-[360px]:text-3xl min-[360px]:has-[bdi]:text-2xl"
            >
              {title}
            </h2>
            <p id={detailId} className="text-sm leading-4.5">
              {detail}
            </p>
          </div>
          <button
            className="-me-2 -mt-2 grid size-10 shrink-0 place-items-center self-start rounded-lg outline-current"
            aria-label={t('close')}
            onClick={() => {
              onClose();
              ignoreSecondTap();
            }}
          >
            <X />
          </button>
        </div>
        <div className="flex flex-col gap-2 p-3">{children}</div>
      </TapGuard>
    </section>
  );
}

/** What a game came to, in a few large numbers. */
export function Figures({ figures }: { figures: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="font-display text-2xl font-bold max-[359px]:text-xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
