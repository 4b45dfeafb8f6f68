import { featuresAt, sharedWaterIn } from '@/lib/battleship/bots/admiral/hiding';
import { type HidingFeatures, TUNED, type Tuning } from '@/lib/battleship/bots/admiral/tuning';
import { placementTableOf } from '@/lib/battleship/odds/placements';
import type { Ship } from '@/lib/battleship/ship';
import { seeded } from '@/lib/testing/seeded';
import { mean, meanAndError, rounded } from '../report';
import { type Options, runAll } from '../runner';
import { admiralsFleets, uniformFleets, WeightedFleets } from './fleets';
import { expectingHabits, weightsFittedTo } from './habits';
import { frequenciesIn, playMatch, shootAt } from './match';
import { TEN_BY_TEN } from './rulesets';

// Works out which way the figures in lib/battleship/bots/admiral/tuning.ts should move. Its seeds are all below the reported ones.

const NUDGE = 0.15;

function mapped<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries(record) as [Key, From][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Record<Key, To>;
}

/** Simultaneous perturbation: in each game every weight is nudged up or down at random. */
async function tuneAim({ full }: Options): Promise<void> {
  const random = seeded(0);
  for (const [set, rules] of [
    ['usual', TEN_BY_TEN.Standard],
    ['withSizeOneShips', TEN_BY_TEN['Sea Battle']],
  ] as const) {
    const games = (await uniformFleets(rules, full ? 20_000 : 1_000, 0)).map((fleet, index, { length }) => {
      const nudged = mapped(TUNED[set], (weights) =>
        mapped(weights, (weight) => weight + (random() < 0.5 ? NUDGE : -NUDGE)),
      );
      const tuning: Tuning = { ...TUNED, [set]: nudged };
      return { rules, fleet, tuning, seed: length + index, strategy: 'Admiral' as const };
    });
    const shots = await runAll(set, { playMatch }, games);
    const usual = mean(shots);
    const effects = mapped(TUNED[set], (weights, phase) =>
      mapped(weights, (weight, name) =>
        meanAndError(
          games.map(
            ({ tuning }, game) => Math.sign(tuning[set][phase][name] - weight) * ((shots[game] ?? NaN) - usual),
          ),
        ),
      ),
    );
    console.log(`${set}: the change in shots when a weight is raised by ${NUDGE}`);
    console.table(effects);
  }
}

async function tuneBeliefs({ full, data }: Options): Promise<void> {
  if (!data) return console.log('The beliefs are tuned only with --data.');
  const [rules, games] = [TEN_BY_TEN.Standard, full ? 5_000 : 1_000];
  const shuffled = await uniformFleets(rules, games, 0);
  const human = new WeightedFleets(rules, 0, weightsFittedTo(data)).draw(games);
  const rows: Record<string, object> = {};
  for (const habitual of [0, 0.25, 0.5, 1]) {
    const match = { rules, strategy: 'Admiral', tuning: expectingHabits(habitual) } as const;
    rows[`habitual ${habitual}`] = {
      shuffled: meanAndError(await shootAt('Shuffled', match, shuffled, 0)),
      'like people’s': meanAndError(await shootAt('Like people’s', match, human, 0)),
    };
  }
  console.table(rows);
}

const HIDING = { steps: 10, games: 3_000 };
/** The hunter's answer turns on small changes in where ships lie, so larger steps swing to and fro. */
const RATES = { place: 0.06, sharedWater: 0.25 };

function featureOf(fleet: readonly Ship[], name: keyof HidingFeatures): number {
  const table = placementTableOf(TEN_BY_TEN.Standard);
  const layout = fleet.map((ship) => table.numberOf(ship));
  if (name === 'sharedWater') return sharedWaterIn(table, layout);
  const features = layout.flatMap((placement) => featuresAt(table, placement));
  return features.reduce((sum, [feature, value]) => sum + (feature === name ? value : 0), 0);
}

function slopeOf(xs: readonly number[], ys: readonly number[]): number {
  const middle = mean(xs);
  return mean(xs.map((x, at) => (x - middle) * (ys[at] ?? NaN))) / mean(xs.map((x) => (x - middle) ** 2));
}

/** Gradient ascent on the shots that a hunter needs who is trained anew at every step. */
async function tuneHiding(): Promise<void> {
  const rules = TEN_BY_TEN.Standard;
  let liking = TUNED.hiding;
  for (let step = 0; step < HIDING.steps; step++) {
    const firstSeed = 2 * step * HIDING.games;
    const fleets = await admiralsFleets(rules, HIDING.games, firstSeed, liking);
    const learnt = { weights: frequenciesIn(rules, fleets), sharedWater: liking.sharedWater };
    const shots = await shootAt('Hunting', { rules, strategy: 'Trained Density', learnt }, fleets, firstSeed);
    console.log(`${meanAndError(shots)} shots with ${JSON.stringify(mapped(liking, rounded))}`);
    liking = mapped(liking, (weight, name) => {
      const slope = slopeOf(
        fleets.map((fleet) => featureOf(fleet, name)),
        shots,
      );
      return weight + (name === 'sharedWater' ? RATES.sharedWater : RATES.place) * slope;
    });
  }
}

export async function benchTune(options: Options): Promise<void> {
  for (const [name, tune] of Object.entries({ aim: tuneAim, beliefs: tuneBeliefs, hiding: tuneHiding }))
    if (name.includes(options.only ?? '')) await tune(options);
}
