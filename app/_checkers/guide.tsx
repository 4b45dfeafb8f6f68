import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { readFen } from '@/lib/checkers/fen';
import { legalMoves } from '@/lib/checkers/moves';
import { squaresIn } from '@/lib/checkers/pdn/notation';
import { VARIANT_IDS, type VariantId, VARIANTS } from '@/lib/checkers/variants';
import { unwrapOrThrow } from '@/lib/refusal';
import { Chapter, ChapterLink, Figure, Figures } from '../_ui/chapter';
import { CheckersBoard } from './board/board';

/** A position, and the squares that have been picked in it. */
const DIAGRAMS = {
  moving: ['B:W21-32:B1-12', '11'],
  capturing: ['B:W15,23,24,30,32:B3,5,11,12', '11'],
  kings: ['B:WK2,25,28:BK18,9', '18'],
  backwards: ['W:Wd4,e1,g1:Bc3,f8,h8', 'd4'],
  flying: ['W:WKa1,h2:Bd4,b8', 'a1'],
  crowning: ['W:Wb6,e1:Bc7,f6,a7', 'b6:d8'],
  most: ['W:Wa3,g3:Bb4,b6,f4', 'a3'],
  passing: ['W:Wb6,e1:Bc7,e7,h8', 'b6xd8'],
} as const;

const CHAPTERS: Readonly<Record<VariantId, readonly (keyof typeof DIAGRAMS)[]>> = {
  english: ['moving', 'capturing', 'kings'],
  russian: ['backwards', 'flying', 'crowning'],
  brazilian: ['most', 'passing'],
};

const doNothing = (): void => undefined;

export function GuideLinks(): ReactNode {
  const t = useTranslations('checkers.variants');
  return VARIANT_IDS.map((variant) => (
    <ChapterLink key={variant} id={VARIANTS[variant].rules} label={t(`${variant}.name`)} />
  ));
}

export function Guide(): ReactNode {
  const t = useTranslations();
  return VARIANT_IDS.map((variant) => (
    <Chapter
      key={variant}
      id={VARIANTS[variant].rules}
      title={t(`checkers.variants.${variant}.name`)}
      lead={t(`guide.checkers.${variant}.lead`)}
    >
      <Figures>
        {CHAPTERS[variant].map((name) => {
          const [fen, picked] = DIAGRAMS[name];
          const start = unwrapOrThrow(readFen(fen, variant));
          const input = {
            legal: legalMoves(start),
            entered: squaresIn(picked, true),
            objection: undefined,
            made: '',
            pick: doNothing,
            cancel: doNothing,
          };
          return (
            <Figure key={name} title={t(`guide.checkers.${name}`)} caption={t(`guide.checkers.${name}Detail`)}>
              <div inert className="mx-auto w-full max-w-56">
                <CheckersBoard line={{ start, moves: [] }} near={start.turn} input={input} />
              </div>
            </Figure>
          );
        })}
      </Figures>
      <p className="max-w-prose">{t(`guide.checkers.${variant}.ending`)}</p>
    </Chapter>
  ));
}
