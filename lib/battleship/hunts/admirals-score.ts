import type { SearchContext } from '../../bot';
import { admiralAim } from '../bots/admiral/aim';
import { beliefsFor, expectedWeights } from '../bots/admiral/beliefs';
import { blankChart, plot } from '../chart';
import type { LayoutRules } from '../ruleset';
import { type Pose, shipAt } from '../ship';
import { strikesOn } from '../shots';

/** How many shots the Admiral takes to sink a fleet. It is told only what its shots did. */
export function admiralsScore(rules: LayoutRules, poses: readonly Pose[], contextForShot: () => SearchContext): number {
  const fleet = poses.map(shipAt);
  const beliefs = beliefsFor(rules, []);
  let shots = 0;
  for (let chart = blankChart(rules); chart.wrecks.length < fleet.length; shots++) {
    const cell = admiralAim(rules, chart, contextForShot(), expectedWeights(beliefs, chart));
    chart = plot(chart, strikesOn({ fleet, chart }, [cell]), rules.spacing);
  }
  return shots;
}
