import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ApiError } from '../_browser/api';

export function useProblemText(): (problem: ApiError) => string {
  const t = useTranslations('refusal');
  return ({ code, details }) => t(code, details);
}

export function ProblemLine({ problem }: { problem: ApiError | null | undefined }): ReactNode {
  const textOf = useProblemText();
  if (!problem) return null;
  return (
    <p role="alert" className="w-full text-sm font-medium text-damage">
      {textOf(problem)}
    </p>
  );
}

/** Stands in for something that is being read from the server. */
export function Pending({ problem }: { problem: ApiError | undefined }): ReactNode {
  const t = useTranslations('site');
  const textOf = useProblemText();
  return (
    <p role="status" className="px-4 py-16 text-center text-muted">
      {problem ? textOf(problem) : t('loading')}
    </p>
  );
}

export function Loading(): ReactNode {
  return <Pending problem={undefined} />;
}
