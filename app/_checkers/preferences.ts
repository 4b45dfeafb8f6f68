import { useLocale } from 'next-intl';
import * as v from 'valibot';
import { VARIANT_IDS, type VariantId } from '@/lib/checkers/variants';
import { FIRST_LEVEL, LEVELS } from '@/lib/levels';
import { persisted } from '../_browser/persisted';

export const SQUARE_THEMES = ['chart', 'wood', 'green', 'slate'] as const;
export const PIECE_THEMES = ['ebony', 'oxblood', 'navy'] as const;

export const checkersPreferences = persisted(
  'preferences',
  'browser',
  v.looseObject({
    squares: v.fallback(v.picklist(SQUARE_THEMES), 'wood'),
    pieces: v.fallback(v.picklist(PIECE_THEMES), 'ebony'),
    /** For the next game against the computer. */
    checkersLevel: v.fallback(v.picklist(LEVELS), FIRST_LEVEL),
    checkersVariant: v.fallback(v.nullable(v.picklist(VARIANT_IDS)), null),
    squareNumbers: v.fallback(v.boolean(), true),
  }),
);

const VARIANT_BY_LOCALE: Readonly<Partial<Record<string, VariantId>>> = { ru: 'russian', 'pt-BR': 'brazilian' };

/** The one that was chosen last, or at first the one that is played where the visitor's language is spoken. */
export function useUsualVariant(): [VariantId, (variant: VariantId) => void] {
  const byLanguage = VARIANT_BY_LOCALE[useLocale()] ?? 'english';
  return [
    checkersPreferences.use().checkersVariant ?? byLanguage,
    (checkersVariant) => checkersPreferences.update(() => ({ checkersVariant })),
  ];
}
