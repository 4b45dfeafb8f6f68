import type { SearchContext } from '../../../budget';
import type { Chart } from '../../chart';
import { cellAt, type Cell } from '../../grid';
import { constraintsOf } from '../../odds/evidence';
import { oddsOf } from '../../odds/odds';
import type { LayoutRules } from '../../ruleset';
import { scoreCells } from './appraisal';
import { Endgame } from './endgame';

const CERTAIN = 0.999_999;
/** Enough to break ties at random. */
const JITTER = 1e-6;
/** The endgame is played out for this many layouts and first shots together, within these numbers of shots. */
const PLAYOUTS = 3_000;
const MIN_TRIED = 3;
const MAX_TRIED = 24;

/** `weights` say where it expects ships. Without them it takes every layout to be equally likely. */
export function admiralAim(rules: LayoutRules, chart: Chart, context: SearchContext, weights?: Float64Array): Cell {
  const constraints = constraintsOf(rules, chart, weights);
  const { byPlacement, layouts } = oddsOf(constraints, context);
  const odds = constraints.table.spread(byPlacement);
  const possible = [...odds.keys()].filter((cell) => odds[cell]! > 0 && chart.marks[cell] === 'unknown');
  // A cell that is sure to be a hit has to be shot some time, and what it tells is worth most now.
  const certain = possible.find((cell) => odds[cell]! > CERTAIN);
  if (certain !== undefined) return cellAt(rules, certain);

  const scores = scoreCells(constraints, byPlacement, odds).map((score) => score * (1 + JITTER * context.random()));
  const ranked = possible.sort((a, b) => scores[b]! - scores[a]!);
  if (!layouts) return cellAt(rules, ranked[0]!);

  const endgame = new Endgame(
    constraints,
    layouts,
    scores.map((score, cell) => score / odds[cell]!),
  );
  const tried = ranked.slice(0, Math.max(MIN_TRIED, Math.min(MAX_TRIED, PLAYOUTS / layouts.length)));
  const misses = tried.map((cell) => endgame.missesAfter(cell));
  return cellAt(rules, tried[misses.indexOf(Math.min(...misses))]!);
}
