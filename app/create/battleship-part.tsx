import { useMemo } from 'react';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { permitted } from '@/lib/battleship/wishes';
import { useJudging } from '../_battleship/rules/judging';
import { useOffered } from '../_battleship/rules/presets';
import { Verdict } from '../_battleship/rules/verdict';
import { preferences } from '../_browser/preferences';
import type { Choose } from './choices';
import type { GamePart } from './game-part';
import { RulesChoice } from './rules-choice';

export function useBattleshipPart(chosen: string | Ruleset, choose: Choose): GamePart {
  const wishes = useOffered(chosen);
  const setWishes = (changed: string | Ruleset): void => choose({ rules: changed });
  const rules = useMemo(() => (typeof wishes === 'string' ? wishes : permitted(wishes)), [wishes]);
  const fixedRules = typeof rules !== 'string' && rules.fleet === 'fixed' ? rules : null;
  const judging = useJudging(fixedRules);
  return {
    fields: <RulesChoice rules={wishes} onChange={setWishes} />,
    verdict: fixedRules && <Verdict rules={fixedRules} judging={judging} onChange={setWishes} />,
    isRefused: judging.isRefused,
    request(level) {
      if (level) preferences.update(() => ({ lastLevel: level, lastRules: rules }));
      return { rules };
    },
  };
}
