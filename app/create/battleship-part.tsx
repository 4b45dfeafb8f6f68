import { useMemo } from 'react';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { normaliseRules } from '@/lib/battleship/wishes';
import { useRulesCheck } from '../_battleship/rules/judging';
import { useOffered } from '../_battleship/rules/presets';
import { VerdictCard } from '../_battleship/rules/verdict';
import { preferences } from '../_browser/preferences';
import type { Choose } from './choices';
import type { GamePart } from './game-part';
import { RulesChoice } from './rules-choice';

export function useBattleshipPart(chosen: string | Ruleset, choose: Choose): GamePart {
  const choices = useOffered(chosen);
  const setChoices = (changed: string | Ruleset): void => choose({ rules: changed });
  const rules = useMemo(() => (typeof choices === 'string' ? choices : normaliseRules(choices)), [choices]);
  const fixedRules = typeof rules !== 'string' && rules.fleet === 'fixed' ? rules : null;
  const rulesCheck = useRulesCheck(fixedRules);
  return {
    fields: <RulesChoice rules={choices} onChange={setChoices} />,
    verdict: fixedRules && <VerdictCard rules={fixedRules} rulesCheck={rulesCheck} onChange={setChoices} />,
    isRefused: rulesCheck.isRefused,
    request(level) {
      if (level) preferences.update(() => ({ lastLevel: level, lastRules: rules }));
      return { rules };
    },
  };
}
