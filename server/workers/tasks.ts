import { countLayouts, type LayoutCount } from '@/lib/battleship/layouts/count';
import { shuffleFleet } from '@/lib/battleship/layouts/shuffle';
import { suggestFor } from '@/lib/battleship/layouts/suggest';
import { survey } from '@/lib/battleship/layouts/survey';
import { uniformOdds, type UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import { adviceOf, type Judgement, type Verdict } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Placement } from '@/lib/battleship/ship';
import { BOTS, type BotTurn } from '@/lib/bots';
import type { GameKind } from '@/lib/games';
import type { Result } from '@/lib/refusal';
import { budget } from './budget';

// The worker threads' entry point. Each export is a task that the pool calls by name.

const SUGGESTING_MS = 500;

function judgementOf(rules: LayoutRules, verdict: Verdict): Judgement {
  return { verdict, suggestions: verdict === 'playable' ? null : suggestFor(rules, budget(SUGGESTING_MS)) };
}

export function judge(rules: LayoutRules): Judgement {
  return judgementOf(rules, survey(rules, budget()).verdict);
}

export function count(rules: LayoutRules): LayoutCount & Judgement {
  const counted = countLayouts(rules, budget());
  return { ...counted, ...judgementOf(rules, counted.verdict) };
}

export function shuffle(rules: LayoutRules): Result<Placement[]> {
  const fleet = shuffleFleet(rules, budget());
  return fleet.ok ? fleet : { ...fleet, details: adviceOf(suggestFor(rules, budget(SUGGESTING_MS))) };
}

export function odds(rules: LayoutRules): UniformOdds | null {
  return uniformOdds(rules, budget());
}

export function botMove({ kind, turn }: { kind: GameKind; turn: BotTurn }): unknown {
  return BOTS[kind].move(turn, budget());
}
