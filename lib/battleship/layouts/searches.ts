import type { SearchContext } from '../../bot';
import type { Result } from '../../refusal';
import type { ShuffleRequest } from '../protocol';
import type { LayoutRules, Ruleset } from '../ruleset';
import type { Pose } from '../ship';
import { countLayouts, type LayoutCount } from './count';
import { checkFeasibility, suggestFor } from './feasibility';
import { minimalFleet, randomFleet } from './shuffle';
import { adviceOf, type Judgement, type Verdict } from './verdict';

const SUGGESTING_MS = 500;

export interface RulesSearches {
  readonly judge: (rules: Ruleset) => Judgement;
  readonly count: (rules: Ruleset) => LayoutCount & Judgement;
  readonly shuffle: (request: ShuffleRequest) => Result<Pose[]>;
}

/** What can be asked about a ruleset. `newContext` starts the clock of one search, with the usual time unless it is given one. */
export function rulesSearches(newContext: (milliseconds?: number) => SearchContext): RulesSearches {
  function judgementOf(rules: LayoutRules, verdict: Verdict): Judgement {
    return { verdict, suggestions: verdict === 'playable' ? null : suggestFor(rules, newContext(SUGGESTING_MS)) };
  }
  return {
    judge: (rules) => judgementOf(rules, checkFeasibility(minimalFleet(rules), newContext()).verdict),
    count(rules) {
      const counted = countLayouts(minimalFleet(rules), newContext());
      const atLeast = rules.fleet !== 'fixed' && { exact: false, margin: null };
      return { ...counted, ...atLeast, ...judgementOf(rules, counted.verdict) };
    },
    shuffle({ manifest, ...rules }) {
      const fleet = randomFleet(rules, manifest, newContext());
      if (fleet.ok || !fleet.code.startsWith('rules_')) return fleet;
      return { ...fleet, details: adviceOf(suggestFor(rules, newContext(SUGGESTING_MS))) };
    },
  };
}
