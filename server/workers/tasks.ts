import { deal, leanestFleet } from '@/lib/battleship/dealing';
import { countLayouts, type LayoutCount } from '@/lib/battleship/layouts/count';
import { suggestFor } from '@/lib/battleship/layouts/suggest';
import { survey } from '@/lib/battleship/layouts/survey';
import { uniformOdds, type UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import { adviceOf, type Judgement, type Verdict } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules, Ruleset } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { BOTS, type BotTurn, REVIEWERS } from '@/lib/bots';
import type { GameTypes, GameView } from '@/lib/game';
import type { GameKind } from '@/lib/games';
import type { ShuffleRequest } from '@/lib/protocol/battleship';
import type { Result } from '@/lib/refusal';
import type { Steps } from '@/lib/reviews';
import { budget } from './budget';

// The worker threads' entry point. Each export is a task that the pool calls by name.

const SUGGESTING_MS = 500;
const REVIEWING_MS = 10_000;

function judgementOf(rules: LayoutRules, verdict: Verdict): Judgement {
  return { verdict, suggestions: verdict === 'playable' ? null : suggestFor(rules, budget(SUGGESTING_MS)) };
}

export function judge(rules: Ruleset): Judgement {
  return judgementOf(rules, survey(leanestFleet(rules), budget()).verdict);
}

export function count(rules: Ruleset): LayoutCount & Judgement {
  const counted = countLayouts(leanestFleet(rules), budget());
  const atLeast = rules.fleet !== 'fixed' && { exact: false, margin: null };
  return { ...counted, ...atLeast, ...judgementOf(rules, counted.verdict) };
}

export function shuffle({ manifest, ...rules }: ShuffleRequest): Result<Pose[]> {
  const fleet = deal(rules, manifest, budget());
  if (fleet.ok || !fleet.code.startsWith('rules_')) return fleet;
  return { ...fleet, details: adviceOf(suggestFor(rules, budget(SUGGESTING_MS))) };
}

export function odds(rules: LayoutRules): UniformOdds | null {
  return uniformOdds(rules, budget());
}

export function botMove({ kind, turn }: { kind: GameKind; turn: BotTurn }): unknown {
  return BOTS[kind].move(turn, budget());
}

export function review({ kind, view, steps }: { kind: GameKind; view: GameView<GameTypes>; steps: Steps }): unknown[] {
  return REVIEWERS[kind].findings(view, steps, budget(REVIEWING_MS));
}
