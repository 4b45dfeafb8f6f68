import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { DOUBLE_TAP_MS, ignoreSecondTap, TapGuard } from './tap-guard';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  className = 'm-auto w-[min(24rem,100vw-2rem)]',
  children,
}: DialogProps): ReactNode {
  const t = useTranslations('site');
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    return () => ignoreSecondTap();
  }, []);
  // The browser would take the second half of a double tap for a tap outside, also where a new title shrinks the dialog.
  useEffect(() => {
    const { current } = dialog;
    const timer = setTimeout(() => current?.setAttribute('closedby', 'any'), DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      current?.removeAttribute('closedby');
    };
  }, [title]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={clsx('card scroll-pt-20 flex-col gap-3 p-4 text-ink backdrop:bg-shade open:flex', className)}
      // React would pass on the closing of a dialog that was opened from this one.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <TapGuard meaning={title}>
        <form
          method="dialog"
          className="sticky -top-4 z-10 -mx-4 -mt-4 -mb-2 flex items-center justify-between bg-surface px-4 pt-4 pb-2"
        >
          <h2 id={titleId} className="min-w-0 font-display text-xl font-bold wrap-anywhere">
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

interface PromptProps {
  readonly question: ReactNode;
  /** What is being asked, as a plain value. */
  readonly topic: string;
  readonly children: ReactNode;
}

/** A question that floats over the foot of the page, so that the board stays still. The children are its answers. */
export function Prompt({ question, topic, children }: PromptProps): ReactNode {
  return (
    <div
      data-prompt
      className="card fixed inset-x-2 bottom-2 z-10 mx-auto flex max-w-md flex-wrap gap-2 border-accent-ink p-3 shadow-lg shadow-shade md:me-2 md:max-w-sm"
    >
      <p role="alert" className="w-full font-medium">
        {question}
      </p>
      <TapGuard isUnprompted meaning={topic}>
        {children}
      </TapGuard>
    </div>
  );
}

interface BannerProps {
  readonly message: ReactNode;
  /** What it is about, as a plain value. */
  readonly topic: string;
  readonly children: ReactNode;
}

/** News that can come on any page. It lies over the header, so that a board stays still and in reach. */
export function Banner({ message, topic, children }: BannerProps): ReactNode {
  return (
    <div className="card flex flex-wrap items-center justify-end gap-2 border-accent-ink p-2 text-sm shadow-lg shadow-shade [&_.button]:px-2.5">
      <div role="alert" className="min-w-0 grow basis-44 ps-1">
        {message}
      </div>
      <div className="flex flex-wrap justify-end gap-2">
        <TapGuard isUnprompted meaning={topic}>
          {children}
        </TapGuard>
      </div>
    </div>
  );
}
