import * as v from 'valibot';
import { DEFAULT_PRESET, LEVELS, STRONGEST_LEVEL } from '@/lib/battleship/limits';
import { persisted } from './kept';

export const SQUARE_THEMES = ['chart', 'wood', 'green', 'slate'] as const;
export const PIECE_THEMES = ['ebony', 'oxblood', 'navy'] as const;

export const preferences = persisted(
  'preferences',
  'browser',
  v.looseObject({
    /** Null until one has been suggested. */
    name: v.fallback(v.nullable(v.string()), null),
    aimFirst: v.fallback(v.boolean(), true),
    oneBoard: v.fallback(v.boolean(), false),
    /** Of the last game of Battleship against the computer. The rules are a preset's id or a ruleset. */
    lastLevel: v.fallback(v.picklist(LEVELS), STRONGEST_LEVEL),
    lastRules: v.fallback(
      v.union([v.string(), v.looseObject({ width: v.number(), height: v.number() })]),
      DEFAULT_PRESET,
    ),
    sound: v.fallback(v.boolean(), true),
    /** Shows the odds during a game against the computer. */
    coach: v.fallback(v.boolean(), false),
    /** For checkers. */
    squares: v.fallback(v.picklist(SQUARE_THEMES), 'wood'),
    pieces: v.fallback(v.picklist(PIECE_THEMES), 'ebony'),
    squareNumbers: v.fallback(v.boolean(), true),
    /** Hides what others say in the chat. */
    muted: v.fallback(v.boolean(), false),
  }),
);
