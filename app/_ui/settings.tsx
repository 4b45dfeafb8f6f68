'use client';

import { Settings, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useRef, type ReactNode } from 'react';
import { preferences } from '../_browser/preferences';

export function SettingsButton({ className }: { className: string }): ReactNode {
  const t = useTranslations();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { aimFirst } = preferences.use();
  return (
    <>
      <button className={className} aria-label={t('settings.title')} onClick={() => dialog.current?.showModal()}>
        <Settings />
      </button>
      <dialog
        ref={dialog}
        closedby="any"
        aria-labelledby={titleId}
        className="card m-auto w-[min(24rem,100vw-2rem)] p-5 text-ink backdrop:bg-shade"
      >
        <form method="dialog" className="mb-4 flex items-center justify-between">
          <h2 id={titleId} className="font-display text-xl font-bold">
            {t('settings.title')}
          </h2>
          <button className="button button-icon" aria-label={t('site.close')}>
            <X />
          </button>
        </form>
        <label className="flex cursor-pointer gap-3">
          <input
            type="checkbox"
            className="size-6 shrink-0 accent-accent"
            checked={aimFirst}
            onChange={({ target }) => preferences.update(() => ({ aimFirst: target.checked }))}
          />
          <span>
            <span className="block font-medium">{t('settings.aimFirst')}</span>
            <span className="text-sm text-muted">{t('settings.aimFirstDetail')}</span>
          </span>
        </label>
      </dialog>
    </>
  );
}
