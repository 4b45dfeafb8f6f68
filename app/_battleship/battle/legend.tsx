import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, type Shape } from '../board/glyph';

const SHAPES = ['miss', 'hit', 'enemyMiss', 'enemyHit'] as const satisfies Shape[];
const SONAR_SHAPES = ['contact', 'enemyContact'] as const satisfies Shape[];

/** Tells the two sides' marks apart, where they share a grid. */
export function Legend({ hasSonar }: { hasSonar: boolean }): ReactNode {
  const t = useTranslations('battle.legend');
  return (
    <ul aria-label={t('title')} className="flex flex-col gap-0.5 text-xs roomy:gap-2 roomy:pt-5 roomy:text-base">
      {[...SHAPES, ...(hasSonar ? SONAR_SHAPES : [])].map((shape) => (
        <li key={shape} className="flex items-center gap-1.5">
          <Glyph shape={shape} className="size-5 shrink-0 border border-grid bg-sea roomy:size-9" />
          {t(shape)}
        </li>
      ))}
      <li className="text-muted cramped:sr-only">{t('ships')}</li>
    </ul>
  );
}
