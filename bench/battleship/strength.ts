import { mean, meanAndError, pairedDifference, rounded } from '../report';
import type { Options } from '../runner';
import { shootAt, type StrategyName, uniformFleets } from './match';
import { TEN_BY_TEN } from './rulesets';

const PEERS: readonly StrategyName[] = ['Joint odds', 'Density', 'Captain', 'Cadet'];

export async function benchStrength({ full }: Options): Promise<void> {
  for (const [label, rules] of Object.entries(TEN_BY_TEN)) {
    const games = full ? (label === 'Standard' ? 3_000 : 1_000) : 300;
    const fleets = await uniformFleets(label, rules, games);
    const admiral = await shootAt(label, { rules, strategy: 'Admiral', tallies: [] }, fleets);
    const rows: Record<string, object> = { Admiral: { shots: meanAndError(admiral) } };
    for (const strategy of PEERS) {
      const shots = await shootAt(label, { rules, strategy, tallies: null }, fleets);
      rows[strategy] = {
        shots: meanAndError(shots),
        'more than the Admiral': pairedDifference(shots, admiral),
        ratio: rounded(mean(shots) / mean(admiral)),
      };
    }
    console.log(`${label}: shots to sink each of ${games} uniform fleets, with the Admiral as on a new server`);
    console.table(rows);
  }
}
