import { expose } from 'comlink';
import type { Chart } from '@/lib/battleship/chart';
import { knownOdds } from '@/lib/battleship/review/reviewer';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { timedContext } from '@/lib/bot';

const THINKING_MS = 1_000;

function oddsOn(rules: LayoutRules, chart: Chart): number[] {
  return knownOdds(rules, chart, timedContext(THINKING_MS, Math.random, Date.now));
}

export type OddsOn = typeof oddsOn;
expose(oddsOn);
