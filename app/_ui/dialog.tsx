import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { DOUBLE_TAP_MS, ignoreSecondTap, TapGuard } from './tap-guard';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, className = 'm-auto w-[min(24rem,100vw-2rem)]', children }: Props): ReactNode {
  const t = useTranslations('site');
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // The browser would take the second half of a double tap for a tap outside.
    const timer = setTimeout(() => current?.setAttribute('closedby', 'any'), DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      ignoreSecondTap();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={clsx('card scroll-pt-20 flex-col gap-3 p-4 text-ink backdrop:bg-shade open:flex', className)}
      onClose={onClose}
    >
      <TapGuard meaning={title}>
        <form
          method="dialog"
          className="sticky -top-4 z-10 -mx-4 -mt-4 -mb-2 flex items-center justify-between bg-surface px-4 pt-4 pb-2"
        >
          <h2 id={titleId} className="font-display text-xl font-bold">
            {title}
          </h2>
          <button className="button button-icon" aria-label={t('close')}>
            <X />
          </button>
        </form>
        {children}
      </TapGuard>
    </dialog>
  );
}
