import { range } from '@/lib/arrays';
import { countExactly, countLayouts } from '@/lib/battleship/layouts/count';
import { estimateLayouts } from '@/lib/battleship/layouts/estimate';
import { checkFeasibility } from '@/lib/battleship/layouts/feasibility';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Random } from '@/lib/random';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { mapWithProgress, meanAndError, percentile, rounded, timed } from '../report';
import type { Options } from '../runner';
import { KINDS_OF_RULESET, timedSeededContext } from './rulesets';

const PROMISED = 0.1;
/** In states. Rulesets that the exact counter finishes within this are the ones whose estimates can be checked. */
const PATIENT_WORK = 10_000_000;

function playable(draw: (random: Random) => LayoutRules, random: Random): LayoutRules {
  for (;;) {
    const rules = draw(random);
    if (checkFeasibility(rules, seededContext(0), 1_000).verdict === 'playable') return rules;
  }
}

function share(flags: readonly boolean[]): string {
  return meanAndError(flags.map((flag) => (flag ? 100 : 0)));
}

export function benchEstimates({ full }: Options): void {
  const rows = Object.entries(KINDS_OF_RULESET).map(([kind, draw]) => {
    const random = seeded(2);
    const rulesets = range(full ? 200 : 60).map(() => playable(draw, random));
    const counts = mapWithProgress(kind, rulesets, (rules, seed) =>
      timed(() => countLayouts(rules, timedSeededContext(seed))),
    );
    const errors = mapWithProgress(`${kind}, beside exact counts`, rulesets, (rules, seed) => {
      const exact = countExactly(rules, PATIENT_WORK, seededContext(seed));
      if (exact === null) return [];
      return [Math.abs((estimateLayouts(rules, timedSeededContext(seed))?.layouts ?? 0) / Number(exact) - 1)];
    }).flat();
    const gaps = mapWithProgress(`${kind}, a second time`, counts, ({ value: first }, index) => {
      const rules = rulesets[index];
      if (first.exact || !rules) return [];
      return [
        Math.abs(Math.log(Number(countLayouts(rules, timedSeededContext(-1 - index)).layouts) / Number(first.layouts))),
      ];
    }).flat();
    const row = {
      rulesets: rulesets.length,
      'p50 ms': rounded(
        percentile(
          counts.map(({ milliseconds }) => milliseconds),
          50,
        ),
      ),
      'exact %': share(counts.map(({ value }) => value.exact)),
      'margin over 10%, %': share(counts.map(({ value }) => (value.margin ?? Infinity) > PROMISED)),
      'two runs over 10% apart, % of estimates': share(gaps.map((gap) => gap > Math.log(1 + PROMISED))),
      checked: errors.length,
      'worst estimate / exact - 1': rounded(percentile(errors, 100)),
    };
    return [kind, row] as const;
  });
  console.table(Object.fromEntries(rows));
}
