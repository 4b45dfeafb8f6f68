import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, type ReactNode } from 'react';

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
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      closedby="any"
      aria-labelledby={titleId}
      className={clsx('card flex-col gap-3 p-4 text-ink backdrop:bg-shade open:flex', className)}
      onClose={onClose}
    >
      <form method="dialog" className="flex items-center justify-between">
        <h2 id={titleId} className="font-display text-xl font-bold">
          {title}
        </h2>
        <button className="button button-icon" aria-label={t('close')}>
          <X />
        </button>
      </form>
      {children}
    </dialog>
  );
}
