import clsx from 'clsx';
import type { ReactNode } from 'react';

export interface Status {
  /** `due`: it is for this player to act. */
  readonly tone: 'due' | 'calm' | 'alarm';
  readonly headline: ReactNode;
  readonly detail: ReactNode;
  /** Why the last thing that the player tried was refused. It takes the place of the detail. */
  readonly refusal?: ReactNode;
  /** Shows what the detail says. */
  readonly picture?: ReactNode;
}

const TONES = {
  due: 'border-accent bg-due',
  calm: 'border-edge bg-surface',
  alarm: 'border-damage bg-damage/10',
};

export const RESULT_TONES = { win: 'due', draw: 'calm', defeat: 'alarm' } as const;

interface Props {
  readonly status: Status;
  /** Goes before the detail. */
  readonly news?: ReactNode;
  /** Stands at the end of the bar. */
  readonly children?: ReactNode;
}

/** The one place that says what is going on. Its height never changes, so the board stays still. */
export function StatusBar({ status: { tone, headline, detail, refusal, picture }, news, children }: Props): ReactNode {
  return (
    <div
      className={clsx(
        '@container flex h-14 items-center gap-1 rounded-lg border-s-4 ps-2.5 pe-1.5 roomy:h-16 roomy:px-4',
        TONES[tone],
      )}
    >
      <div role="status" className={clsx('min-w-0 grow', picture && 'roomy:me-3 roomy:grow-0')}>
        <p
          className={clsx(
            'truncate leading-5 font-semibold roomy:text-lg roomy:leading-7',
            // A name takes whatever room the other words leave.
            'has-[>bdi]:flex has-[>bdi]:whitespace-pre [&>bdi]:max-w-none',
            tone === 'due' && 'text-due-ink',
          )}
        >
          {headline}
        </p>
        <p className="line-clamp-2 text-[0.8125rem] leading-4 roomy:text-sm roomy:@md:text-base roomy:@md:leading-5">
          {news && <strong className="font-semibold text-accent-ink">{news} </strong>}
          {refusal ? <span className="font-medium text-damage">{refusal}</span> : detail}
        </p>
      </div>
      {picture && <div className="me-auto">{picture}</div>}
      {children}
    </div>
  );
}
