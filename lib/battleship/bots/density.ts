import { pick, type Random } from '../../random';
import { blankChart, type Chart, plot } from '../chart';
import { type Cell, cellAt } from '../grid';
import { constraintsOf } from '../odds/constraints';
import { independentOdds } from '../odds/odds';
import { placementTableOf } from '../odds/placements';
import type { LayoutRules } from '../ruleset';
import type { Ship } from '../ship';
import { refusalOfShot, strikesOn } from '../shots';

// Probability density targeting, with each ship taken by itself.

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

/** How many shots `aim` needs to sink the fleet. */
export function shotsToSink(rules: LayoutRules, fleet: readonly Ship[], aim: (chart: Chart) => Cell): number {
  let chart = blankChart(rules);
  let shots = 0;
  for (; chart.wrecks.length < fleet.length; shots++) {
    const cell = aim(chart);
    const refusal = refusalOfShot(chart, cell);
    if (refusal) throw new Error(`A shot was refused: ${refusal.code}`);
    chart = plot(chart, strikesOn({ fleet, chart }, [cell]), rules.spacing);
  }
  return shots;
}
