import { mean, meanAndError, pairedDifference, rounded } from '../report';
import type { Options } from '../runner';
import { uniformFleets } from './fleets';
import { shootAt, type StrategyName } from './match';
import { FOUR_OF_EACH, square, TEN_BY_TEN, TEN_OF_EACH } from './rulesets';

const PEERS: readonly StrategyName[] = ['Density', 'Captain', 'Cadet'];

const CASES = [
  ...Object.entries(TEN_BY_TEN).map(([label, rules]) => ({ label, rules, games: label === 'Standard' ? 5_000 : 500 })),
  { label: '20×20, ten each of 2 to 5, touching', rules: square(20, TEN_OF_EACH, 'touching'), games: 24 },
  { label: '20×20, four each of 1 to 10, touching', rules: FOUR_OF_EACH, games: 24 },
];

export async function benchStrength({ full, only = '' }: Options): Promise<void> {
  for (const { label, rules, games } of CASES.filter((one) => one.label.includes(only))) {
    const fleets = await uniformFleets(rules, full ? games : games / 4);
    const admiral = await shootAt(label, { rules, strategy: 'Admiral' }, fleets);
    const rows: Record<string, object> = { Admiral: { shots: meanAndError(admiral) } };
    for (const strategy of PEERS) {
      const shots = await shootAt(label, { rules, strategy }, fleets);
      rows[strategy] = {
        shots: meanAndError(shots),
        'more than the Admiral': pairedDifference(shots, admiral),
        ratio: rounded(mean(shots) / mean(admiral)),
      };
    }
    console.log(`${label}: shots to sink each of ${fleets.length} uniform fleets, with the Admiral as on a new server`);
    console.table(rows);
  }
}
