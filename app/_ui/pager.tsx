import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TapGuard } from './tap-guard';

interface Props {
  readonly page: number;
  readonly hasNext: boolean;
  readonly onGo: (page: number) => void;
}

/** It stands under its list, in a section whose top it brings into view. */
export function Pager({ page, hasNext, onGo }: Props): ReactNode {
  const t = useTranslations('site');
  const button = (to: number, label: string): ReactNode => (
    <button
      className="button"
      onClick={({ currentTarget }) => {
        currentTarget.closest('section')?.scrollIntoView();
        onGo(to);
      }}
    >
      {label}
    </button>
  );
  if (page === 1 && !hasNext) return null;
  return (
    <div className="flex justify-center gap-2">
      <TapGuard meaning={page}>
        {page > 1 && button(page - 1, t('previousPage'))}
        {hasNext && button(page + 1, t('nextPage'))}
      </TapGuard>
    </div>
  );
}
