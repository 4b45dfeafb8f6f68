import { pick, type Random } from '../../random';
import { range } from '../grid';
import type { LayoutRules } from '../ruleset';
import { Berths } from './berths';

/**
 * Places ship after ship at random and multiplies the choices that each had. The mean of many such products is
 * the number of layouts.
 */
export function guessLayoutCount(rules: LayoutRules, random: Random): number {
  const berths = new Berths(rules);
  let product = 1;
  for (const [size, count] of rules.ships) {
    for (const earlier of range(count)) {
      const free = berths.freeFor(size);
      if (free.length === 0) return 0;
      berths.toggle(pick(random, free));
      product *= free.length / (earlier + 1);
    }
  }
  return product;
}
