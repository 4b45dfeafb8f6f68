import type { Budget } from '../../budget';
import type { LayoutRules } from '../ruleset';
import { guessLayoutCount } from './estimate';
import { findLayouts } from './search';
import { FEWEST_PLAYABLE_LAYOUTS, type RulesetCheck, type Verdict } from './verdict';

const COUNTED_EXACTLY = 1_000;
const GUESSES = 2_000;

export function verdictOn(rules: LayoutRules, budget: Budget): Verdict {
  const { layouts, complete } = findLayouts(rules, FEWEST_PLAYABLE_LAYOUTS, budget);
  if (layouts.length >= FEWEST_PLAYABLE_LAYOUTS) return 'playable';
  if (!complete) return 'undecided';
  return layouts.length === 0 ? 'impossible' : 'trivial';
}

export function checkRuleset(rules: LayoutRules, budget: Budget): RulesetCheck {
  const verdict = verdictOn(rules, budget);
  const { layouts, complete } = findLayouts(rules, COUNTED_EXACTLY, budget);
  if (complete || verdict !== 'playable') return { verdict, layouts: BigInt(layouts.length), exact: complete };
  let total = 0;
  let guesses = 0;
  do total += guessLayoutCount(rules, budget.random);
  while (++guesses < GUESSES && budget.spent() < 1);
  return { verdict, layouts: BigInt(Math.max(layouts.length, Math.round(total / guesses))), exact: false };
}
