import { battleshipBot } from '@/lib/battleship/bots/bot';
import { countLayouts, type LayoutCount } from '@/lib/battleship/layouts/count';
import { checkFeasibility, suggestFor } from '@/lib/battleship/layouts/feasibility';
import { minimalFleet, randomFleet } from '@/lib/battleship/layouts/shuffle';
import { uniformOdds, type UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import { adviceOf, type Judgement, type Verdict } from '@/lib/battleship/layouts/verdict';
import type { ShuffleRequest } from '@/lib/battleship/protocol';
import { battleshipReviewer } from '@/lib/battleship/review/reviewer';
import type { LayoutRules, Ruleset } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import type { Result } from '@/lib/refusal';
import type { Battleship } from '@/lib/battleship/game';
import type { Replay } from '@/lib/protocol/room';
import { pngOf } from '../../workers/picture';
import { computerTasks, serverContext } from '../../workers/tasks';
import { drawing } from './picture';

// What the worker threads do for Battleship. Each export is a task that a pool calls by name.

const SUGGESTING_MS = 500;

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

export const { botMoves, review } = computerTasks(battleshipBot, battleshipReviewer);

export function picture(replay: Replay<Battleship>): Promise<Uint8Array> {
  return pngOf(drawing(replay));
}
