import { pick, type Random } from '../../random';
import type { Chart } from '../chart';
import { cellAt, type Cell } from '../grid';
import { placementTableOf } from '../odds/berths';
import { constraintsOf } from '../odds/evidence';
import { independentOdds } from '../odds/odds';
import type { LayoutRules } from '../ruleset';

const TIE = 1e-9;

/** One of the unknown cells that are likeliest to hold a ship, given each placement's odds. */
export function likeliestCell(rules: LayoutRules, chart: Chart, byPlacement: Float64Array, random: Random): Cell {
  const odds = placementTableOf(rules)
    .spread(byPlacement)
    .map((chance, cell) => (chart.marks[cell] === 'unknown' ? chance : -1));
  const best = odds.reduce((a, b) => Math.max(a, b));
  return cellAt(
    rules,
    pick(
      random,
      [...odds.keys()].filter((cell) => (odds[cell] ?? -1) > best - TIE),
    ),
  );
}

/** How most programs play, and good players too: fire where the most ships, each taken by itself, could lie. */
export function densityAim(rules: LayoutRules, chart: Chart, random: Random): Cell {
  return likeliestCell(rules, chart, independentOdds(constraintsOf(rules, chart)), random);
}
