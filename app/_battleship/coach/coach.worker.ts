import { expose } from 'comlink';
import type { Chart } from '@/lib/battleship/chart';
import { knownOdds } from '@/lib/battleship/review/reviewer';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { browserContext } from '../../_browser/budget';

const THINKING_MS = 1_000;

function oddsOn(rules: LayoutRules, chart: Chart): number[] {
  return knownOdds(rules, chart, browserContext(THINKING_MS));
}

export type OddsOn = typeof oddsOn;
expose(oddsOn);
