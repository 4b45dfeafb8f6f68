import { battleshipBot } from '@/lib/battleship/bots/bot';
import { admiralsScore } from '@/lib/battleship/hunts/admirals-score';
import { rulesSearches } from '@/lib/battleship/layouts/searches';
import { uniformOdds, type UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import { battleshipReviewer } from '@/lib/battleship/review/reviewer';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import type { Battleship } from '@/lib/battleship/game';
import type { Replay } from '@/lib/protocol/room';
import { pngOf } from '../../workers/picture';
import { computerTasks, serverContext } from '../../workers/tasks';
import { drawing } from './picture';

// What the worker threads do for Battleship. Each export is a task that a pool calls by name.

export const { judge, count, shuffle } = rulesSearches(serverContext);

export function odds(rules: LayoutRules): UniformOdds | null {
  return uniformOdds(rules, serverContext());
}

export function score({ rules, ships }: { rules: LayoutRules; ships: readonly Pose[] }): number {
  return admiralsScore(rules, ships, serverContext);
}

export const { botMoves, isWinning, review } = computerTasks(battleshipBot, battleshipReviewer);

export function picture(replay: Replay<Battleship>): Promise<Uint8Array> {
  return pngOf(drawing(replay));
}
