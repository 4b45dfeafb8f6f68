import { range } from '@/lib/arrays';
import { readyMade } from '@/lib/battleship/arsenal/preset-fleets';
import { footprintOf } from '@/lib/battleship/arsenal/weapons';
import { admiralVolley } from '@/lib/battleship/bots/admiral/aim';
import { TUNED, type Tuning } from '@/lib/battleship/bots/admiral/tuning';
import { blankChart, plot } from '@/lib/battleship/chart';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import { type Cell, indexOf } from '@/lib/battleship/grid';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { SearchContext } from '@/lib/bot';
import { seededContext } from '@/lib/testing/seeded';
import { mean, rounded } from '../report';
import { arsenalRules } from './arsenal';
import { FIRST_REPORTED_SEED, uniformFleets } from './fleets';
import { STRATEGIES, UNVARIED } from './match';
import { TEN_BY_TEN } from './rulesets';

// How much someone who has watched the Admiral open can gain by keeping out of the way.

const WATCHED = 300;
const SHOTS = 6;
/** The dodger takes the best of this many shuffled fleets. */
const CANDIDATES = 1_000;

type Opening = (rules: LayoutRules, context: SearchContext, tuning: Tuning) => Cell[];

const firstShots: Opening = (rules, context, tuning) => {
  let chart = blankChart(rules);
  return range(SHOTS).map(() => {
    const cell = STRATEGIES.Admiral({ rules, tuning }, chart, context);
    chart = plot(chart, [{ ...cell, result: 'miss' }], rules.spacing);
    return cell;
  });
};

const firstVolley: Opening = (rules, context, tuning) =>
  admiralVolley(
    rules,
    blankChart(rules),
    context,
    undefined,
    tuning,
  )(['torpedo', 'shell', 'shell', 'shell', 'shell', 'sonar']).flatMap((aim) => footprintOf(rules, aim));

export async function benchOpenings(): Promise<void> {
  const arsenal = arsenalRules();
  const cases: [string, LayoutRules, Opening][] = [
    [`Standard, ${SHOTS} misses`, TEN_BY_TEN.Standard, firstShots],
    ['Arsenal, one volley', layoutRulesFor(arsenal, readyMade(arsenal, 'mixed')), firstVolley],
  ];
  const rows: Record<string, object> = {};
  for (const [label, rules, opening] of cases) {
    const fleets = await uniformFleets(rules, CANDIDATES);
    for (const [name, tuning] of Object.entries({ 'as shipped': TUNED, unvaried: UNVARIED })) {
      const watch = (first: number): Float64Array => {
        const shares = new Float64Array(rules.width * rules.height);
        for (const seed of range(WATCHED))
          for (const cell of opening(rules, seededContext(FIRST_REPORTED_SEED + first + seed), tuning))
            shares[indexOf(rules, cell)] = (shares[indexOf(rules, cell)] ?? 0) + 1 / WATCHED;
        return shares;
      };
      const watched = watch(0);
      const [seen = [], later = []] = [watched, watch(WATCHED)].map((shares) =>
        fleets.map((fleet) => fleet.flat().reduce((sum, cell) => sum + (shares[indexOf(rules, cell)] ?? 0), 0)),
      );
      rows[`${label}, ${name}`] = {
        'likeliest cell %': rounded(100 * Math.max(...watched)),
        'cells found in a shuffled fleet': rounded(mean(later)),
        'in a dodging one': rounded(later[seen.indexOf(Math.min(...seen))] ?? NaN),
      };
    }
  }
  console.table(rows);
}
