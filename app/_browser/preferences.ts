import * as z from 'zod/mini';
import { DEFAULT_PRESET, LEVELS, STRONGEST_LEVEL } from '@/lib/battleship/limits';
import { kept } from './kept';

export const SQUARE_THEMES = ['chart', 'wood', 'green', 'slate'] as const;
export const PIECE_THEMES = ['ebony', 'oxblood', 'navy'] as const;

export const preferences = kept(
  'preferences',
  'browser',
  z.looseObject({
    /** Null until one has been suggested. */
    name: z.catch(z.nullable(z.string()), null),
    aimFirst: z.catch(z.boolean(), true),
    oneBoard: z.catch(z.boolean(), false),
    /** Of the last game of Battleship against the computer. The rules are a preset's id or a ruleset. */
    lastLevel: z.catch(z.enum(LEVELS), STRONGEST_LEVEL),
    lastRules: z.catch(z.union([z.string(), z.looseObject({ width: z.number(), height: z.number() })]), DEFAULT_PRESET),
    sound: z.catch(z.boolean(), true),
    /** Shows the odds during a game against the computer. */
    coach: z.catch(z.boolean(), false),
    /** For checkers. */
    squares: z.catch(z.enum(SQUARE_THEMES), 'wood'),
    pieces: z.catch(z.enum(PIECE_THEMES), 'ebony'),
    squareNumbers: z.catch(z.boolean(), true),
    /** Hides what others say in the chat. */
    muted: z.catch(z.boolean(), false),
  }),
);
