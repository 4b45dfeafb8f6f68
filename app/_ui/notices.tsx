import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ApiError } from '../_browser/api';

/** The favicon, which is also the mark beside the name. */
export function Logo({ className }: { className: string }): ReactNode {
  return <span className={`block shrink-0 bg-[url(/icon.svg)] bg-contain ${className}`} />;
}

interface Props {
  readonly title: ReactNode;
  readonly detail: ReactNode;
  /** What the visitor can do about it. */
  readonly children?: ReactNode;
  /** `h2` where the notice is not the whole page. */
  readonly level?: 'h1' | 'h2';
}

export function Notice({ title, detail, children, level: Heading = 'h1' }: Props): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-3 px-4 py-12 text-center sm:py-20">
      <Logo className="mb-1 size-14" />
      <Heading className="heading">{title}</Heading>
      <p className="max-w-full text-pretty text-muted">{detail}</p>
      <div className="mt-3 flex max-w-full flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}

export function useProblemText(): (problem: ApiError) => string {
  const t = useTranslations('refusal');
  return ({ code, details }) => t(code, details);
}

function bringIntoView(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: 'nearest' });
}

export function ProblemLine({ problem }: { problem: ApiError | null | undefined }): ReactNode {
  const textOf = useProblemText();
  if (!problem) return null;
  return (
    <p ref={bringIntoView} role="alert" className="w-full text-sm font-medium text-damage">
      {textOf(problem)}
    </p>
  );
}

/** Stands in for something that is being read from the server. */
export function Pending({ problem }: { problem: ApiError | null | undefined }): ReactNode {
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
