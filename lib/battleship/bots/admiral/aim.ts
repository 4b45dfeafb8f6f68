import type { Budget } from '../../../budget';
import type { Chart } from '../../chart';
import { cellAt, type Cell } from '../../grid';
import { evidenceOf } from '../../odds/evidence';
import { oddsOf } from '../../odds/odds';
import type { LayoutRules } from '../../ruleset';
import { appraise } from './appraisal';
import { Endgame } from './endgame';

const CERTAIN = 0.999_999;
/** Enough to break ties by lot. */
const JITTER = 1e-6;
/** The endgame is played out for this many layouts and first shots together, within these numbers of shots. */
const PLAYOUTS = 3_000;
const FEWEST_TRIED = 3;
const MOST_TRIED = 24;

/** `weights` say where it expects ships. Without them it takes every layout to be equally likely. */
export function admiralAim(rules: LayoutRules, chart: Chart, budget: Budget, weights?: Float64Array): Cell {
  const evidence = evidenceOf(rules, chart, weights);
  const { byBerth, layouts } = oddsOf(evidence, budget);
  const odds = evidence.berths.spread(byBerth);
  const possible = [...odds.keys()].filter((cell) => odds[cell]! > 0 && chart.marks[cell] === 'unknown');
  // A cell that is sure to be a hit has to be shot some time, and what it tells is worth most now.
  const certain = possible.find((cell) => odds[cell]! > CERTAIN);
  if (certain !== undefined) return cellAt(rules, certain);

  const scores = appraise(evidence, byBerth, odds).map((score) => score * (1 + JITTER * budget.random()));
  const ranked = possible.sort((a, b) => scores[b]! - scores[a]!);
  if (!layouts) return cellAt(rules, ranked[0]!);

  const endgame = new Endgame(
    evidence,
    layouts,
    scores.map((score, cell) => score / odds[cell]!),
  );
  const tried = ranked.slice(0, Math.max(FEWEST_TRIED, Math.min(MOST_TRIED, PLAYOUTS / layouts.length)));
  const misses = tried.map((cell) => endgame.missesAfter(cell));
  return cellAt(rules, tried[misses.indexOf(Math.min(...misses))]!);
}
