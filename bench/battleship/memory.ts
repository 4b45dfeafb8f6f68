import { rulesetSchema, type LayoutRules } from '@/lib/battleship/ruleset';
import { count, odds, shuffle } from '@/server/workers/tasks';
import { range } from '@/lib/battleship/grid';
import { square, TEN_OF_EACH } from './rulesets';

export const HEAVY_RULESETS: readonly LayoutRules[] = [
  square(20, TEN_OF_EACH),
  square(
    20,
    range(40).map((index) => 1 + (index % 10)),
    'touching',
  ),
  square(10, [5, 4, 4, 3, 2]),
  square(7, [4, 4, 3, 3, 2, 2, 1, 1], 'touching'),
  square(8, [4, 3, 3, 2, 2, 1, 1], 'touching'),
  {
    width: 19,
    height: 14,
    spacing: 'touching',
    ships: [
      [10, 15],
      [9, 12],
    ],
  },
];

/** Does all that a worker can be asked about these rules, and gives the most that the whole process has yet held, in MB. */
export function peakMemory(rules: LayoutRules | null): number {
  if (rules) for (const task of [count, shuffle, odds]) task(rulesetSchema.parse(rules));
  return process.resourceUsage().maxRSS / 1024;
}
