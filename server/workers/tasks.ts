import { randomInt } from 'node:crypto';
import { checkRuleset, verdictOn } from '@/lib/battleship/layouts/check';
import { shuffleFleet } from '@/lib/battleship/layouts/shuffle';
import type { RulesetCheck, Verdict } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Placement } from '@/lib/battleship/ship';
import { BOTS, type BotTurn } from '@/lib/bots';
import type { Budget } from '@/lib/budget';
import type { GameKind } from '@/lib/games';
import type { Result } from '@/lib/refusal';

// The worker threads' entry point. Each export is a task that the pool calls by name.

const SEARCH_MS = 2_000;
const RANDOM_RANGE = 2 ** 47;

function budget(): Budget {
  const start = performance.now();
  return { random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE, spent: () => (performance.now() - start) / SEARCH_MS };
}

export function verdict(rules: LayoutRules): Verdict {
  return verdictOn(rules, budget());
}

export function check(rules: LayoutRules): RulesetCheck {
  return checkRuleset(rules, budget());
}

export function shuffle(rules: LayoutRules): Result<Placement[]> {
  return shuffleFleet(rules, budget());
}

export function botMove({ kind, turn }: { kind: GameKind; turn: BotTurn }): unknown {
  return BOTS[kind].move(turn, budget());
}
