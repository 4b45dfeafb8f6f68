import { randomFleet, minimalFleet } from '@/lib/battleship/dealing';
import { countLayouts, type LayoutCount } from '@/lib/battleship/layouts/count';
import { suggestFor } from '@/lib/battleship/layouts/suggest';
import { checkFeasibility } from '@/lib/battleship/layouts/survey';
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
import { serverContext } from './budget';

// The worker threads' entry point. Each export is a task that the pool calls by name.

const SUGGESTING_MS = 500;
const REVIEWING_MS = 10_000;

function judgementOf(rules: LayoutRules, verdict: Verdict): Judgement {
  return { verdict, suggestions: verdict === 'playable' ? null : suggestFor(rules, serverContext(SUGGESTING_MS)) };
}

export function judge(rules: Ruleset): Judgement {
  return judgementOf(rules, checkFeasibility(minimalFleet(rules), serverContext()).verdict);
}

export function count(rules: Ruleset): LayoutCount & Judgement {
  const counted = countLayouts(minimalFleet(rules), serverContext());
  const atLeast = rules.fleet !== 'fixed' && { exact: false, margin: null };
  return { ...counted, ...atLeast, ...judgementOf(rules, counted.verdict) };
}

export function shuffle({ manifest, ...rules }: ShuffleRequest): Result<Pose[]> {
  const fleet = randomFleet(rules, manifest, serverContext());
  if (fleet.ok || !fleet.code.startsWith('rules_')) return fleet;
  return { ...fleet, details: adviceOf(suggestFor(rules, serverContext(SUGGESTING_MS))) };
}

export function odds(rules: LayoutRules): UniformOdds | null {
  return uniformOdds(rules, serverContext());
}

export function botMove({ kind, turn }: { kind: GameKind; turn: BotTurn }): unknown {
  return BOTS[kind].move(turn, serverContext());
}

export function review({ kind, view, steps }: { kind: GameKind; view: GameView<GameTypes>; steps: Steps }): unknown[] {
  return REVIEWERS[kind].findings(view, steps, serverContext(REVIEWING_MS));
}
