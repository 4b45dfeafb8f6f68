import { blankChart, plot, type Chart } from '../chart';
import type { Cell } from '../grid';
import type { LayoutRules } from '../ruleset';
import type { Ship } from '../ship';
import { refusalOfShot } from '../shots';
import { strikesOn } from '../strikes';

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
