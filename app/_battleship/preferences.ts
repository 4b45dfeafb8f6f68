import * as v from 'valibot';
import { LEVELS, STRONGEST_LEVEL } from '@/lib/bot';
import { DEFAULT_PRESET } from '@/lib/protocol/limits';
import { persisted } from '../_browser/persisted';

export const battleshipPreferences = persisted(
  'preferences',
  'browser',
  v.looseObject({
    aimFirst: v.fallback(v.boolean(), true),
    oneBoard: v.fallback(v.boolean(), false),
    /** Of the last game against the computer. The rules are a preset's id or a ruleset. */
    lastLevel: v.fallback(v.picklist(LEVELS), STRONGEST_LEVEL),
    lastRules: v.fallback(
      v.union([v.string(), v.looseObject({ width: v.number(), height: v.number() })]),
      DEFAULT_PRESET,
    ),
    /** Shows the odds during a game against the computer. */
    coach: v.fallback(v.boolean(), false),
  }),
);
