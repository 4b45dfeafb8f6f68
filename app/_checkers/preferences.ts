import * as v from 'valibot';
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
    squareNumbers: v.fallback(v.boolean(), true),
  }),
);
