'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { untilLoaded } from '../_ui/lazy';
import { loadParts } from '../games';

const guides = untilLoaded(() => loadParts('rules'));

export function Guides(): ReactNode {
  const t = useTranslations('guide');
  const games = use(guides);
  return (
    <div className="page flex flex-col gap-8">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="heading grow">{t('title')}</h1>
        <nav aria-label={t('title')} className="flex flex-wrap gap-x-5">
          {games.map(({ kind, GuideLinks }) => (
            <GuideLinks key={kind} />
          ))}
        </nav>
      </div>
      {games.map(({ kind, Guide }) => (
        <Guide key={kind} />
      ))}
    </div>
  );
}
