import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import { VARIANTS } from '@/lib/checkers/variants';
import { CheckersBoard } from './board';

/** The position that a game would start from. */
export function Diagram({ line }: { line: Line }): ReactNode {
  const t = useTranslations();
  const position = positionAt(line);
  return (
    <figure className="mx-auto w-48 shrink-0 text-center text-sm text-muted">
      <div role="img" aria-label={fenOf(position)}>
        <div inert>
          <CheckersBoard line={{ start: position, moves: [] }} near={VARIANTS[position.variant].firstMover} />
        </div>
      </div>
      <figcaption className="mt-1">{t('pdn.toMove', { colour: position.turn })}</figcaption>
    </figure>
  );
}
