import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Review } from '@/lib/protocol/review';
import { useApi } from '../../_browser/api';
import { useProblemText } from '../../_ui/problem';

const POLL_MS = 200;

export interface Reviewing<Finding> {
  readonly findings: Finding[] | null;
  /** What stands in for the review until there is one. */
  readonly meanwhile: ReactNode;
}

const whileUnfinished = (review: Review | undefined): number => (review?.findings ? 0 : POLL_MS);

export function useReview<Finding>(game: string): Reviewing<Finding> {
  const t = useTranslations('review');
  const textOf = useProblemText();
  const { data, error } = useApi<Review<Finding>>(`/games/${game}/review`, {
    refreshInterval: whileUnfinished,
    revalidateOnFocus: false,
    revalidateIfStale: false,
  });
  const meanwhile = error ? (
    <p className="text-sm text-muted">{textOf(error)}</p>
  ) : (
    <label className="card flex flex-col gap-1 p-3 text-sm">
      {t('working', { share: data ? data.done / data.steps : 0 })}
      <progress className="w-full" max={data?.steps} value={data?.done ?? 0} />
    </label>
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

/** A line that takes the board to a step. */
export function StepLink({ onGo, children }: { onGo: () => void; children: ReactNode }): ReactNode {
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
    </li>
  );
}
