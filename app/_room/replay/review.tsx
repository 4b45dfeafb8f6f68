import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import type { Review } from '@/lib/protocol/room';
import { useApi } from '../../_browser/api';
import { useProblemText } from '../../_ui/notices';

const POLL_MS = 500;

export interface Reviewing<Finding> {
  readonly findings: Finding[] | null;
  /** What stands in for the review until there is one. */
  readonly meanwhile: ReactNode;
}

const whileUnfinished = (review: Review | undefined): number => (review?.findings ? 0 : POLL_MS);

export function ReviewProgress({ done, steps }: Pick<Review, 'done' | 'steps'>): ReactNode {
  const t = useTranslations('review');
  return (
    <label className="card flex flex-col gap-1 p-3 text-sm">
      {t('working', { share: done / steps })}
      <progress className="w-full" max={steps} value={done} />
    </label>
  );
}

export function useReview<Finding>(game: string): Reviewing<Finding> {
  const textOf = useProblemText();
  const { data, error } = useApi<Review<Finding>>(`/games/${game}/review`, {
    refreshInterval: whileUnfinished,
    revalidateOnFocus: false,
    revalidateIfStale: false,
  });
  const meanwhile = error ? (
    <p className="text-sm text-muted">{textOf(error)}</p>
  ) : (
    <ReviewProgress done={data?.done ?? 0} steps={data?.steps ?? 1} />
  );
  return { findings: data?.findings ?? null, meanwhile };
}

export function ReviewCard({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card flex min-w-0 shrink-0 flex-col gap-2 p-3 text-sm">
      <h2 className="font-display text-base leading-5 font-bold">{title}</h2>
      {children}
    </section>
  );
}

/** A line that takes the board to a step, and what goes `after` it. */
export function StepLink({
  onGo,
  after,
  children,
}: {
  onGo: () => void;
  after?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <button
        className="min-h-7 w-full rounded px-1 py-0.5 text-start hover:bg-sea"
        onClick={() => {
          onGo();
          scrollTo({ top: 0 });
        }}
      >
        {children}
      </button>
      {after}
    </li>
  );
}

interface Props {
  readonly label: string;
  /** What is written beside it: at the two ends of its height, along its foot, and at the last step. */
  readonly axes: Readonly<Record<'top' | 'foot' | 'across' | 'end', ReactNode>>;
  /** The horizontal axis runs from step 0 to this one. */
  readonly last: number;
  readonly at: number;
  readonly onGo: (step: number) => void;
  /** Drawn with x in steps, and y from 0 at the top to 1. */
  readonly children: ReactNode;
}

/** A chart over a game, with a line at the step that is shown. The slider does the same for the keyboard. */
export function StepChart({ label, axes, last, at, onGo, children }: Props): ReactNode {
  function go({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onGo(Math.round((last * (clientX - left)) / width));
  }
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-1.5 gap-y-1 text-xs leading-3 text-muted">
      <div aria-hidden className="flex flex-col items-end justify-between">
        <span>{axes.top}</span>
        <span>{axes.foot}</span>
      </div>
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${last} 1`}
        preserveAspectRatio="none"
        className="h-24 w-full cursor-pointer overflow-visible border border-line fill-none **:[vector-effect:non-scaling-stroke]"
        strokeLinejoin="round"
        onClick={go}
      >
        {children}
        <path d={`M${at} 0v1`} className="stroke-chill" strokeWidth={2} />
      </svg>
      <div aria-hidden className="col-2 flex justify-between">
        <span>0</span>
        <span>{axes.across}</span>
        <span>{axes.end}</span>
      </div>
    </div>
  );
}

/** `heights` run from 0 at the foot of a chart to 1, one for each step. */
export function pointsOf(heights: readonly number[]): string {
  return heights.map((height, step) => `${step},${(1 - height).toFixed(3)}`).join(' ');
}
