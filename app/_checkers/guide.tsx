import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { readFen } from '@/lib/checkers/fen';
import { legalMoves } from '@/lib/checkers/moves';
import { unwrapOrThrow } from '@/lib/refusal';
import { Chapter, ChapterLink, Figure, Figures } from '../_ui/chapter';
import { CheckersBoard } from './board/board';

/** A position, and the piece that is picked up in it. */
const DIAGRAMS = {
  moving: ['B:W21-32:B1-12', [11]],
  capturing: ['B:W15,23,24,30,32:B3,5,11,12', [11]],
  kings: ['B:WK2,25,28:BK18,9', [18]],
} as const;

const doNothing = (): void => undefined;

export function GuideLinks(): ReactNode {
  return <ChapterLink id="checkers" label={useTranslations('games.checkers')('name')} />;
}

export function Guide(): ReactNode {
  const t = useTranslations('guide.checkers');
  return (
    <Chapter id="checkers" title={t('title')} lead={t('lead')}>
      <Figures>
        {(['moving', 'capturing', 'kings'] as const).map((name) => {
          const [fen, entered] = DIAGRAMS[name];
          const start = unwrapOrThrow(readFen(fen));
          const input = {
            legal: legalMoves(start),
            entered,
            objection: undefined,
            made: '',
            pick: doNothing,
            cancel: doNothing,
          };
          return (
            <Figure key={name} title={t(name)} caption={t(`${name}Detail`)}>
              <div inert className="mx-auto w-full max-w-56">
                <CheckersBoard line={{ start, moves: [] }} near="black" input={input} />
              </div>
            </Figure>
          );
        })}
      </Figures>
      <p className="max-w-prose">{t('ending')}</p>
    </Chapter>
  );
}
