import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { TUNED, type Tuning } from '@/lib/battleship/bots/admiral/tuning';
import { allCells, indexOf } from '@/lib/battleship/grid';
import { ipfStep } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt, type StraightPose } from '@/lib/battleship/ship';
import { fleetTallies } from '@/lib/battleship/statistics';
import type { Tally } from '@/lib/tallies';
import { mean, meanAndError, pairedDifference, rounded } from '../report';
import type { Options } from '../runner';
import { FIRST_REPORTED_SEED, type Fleets, uniformFleets, WeightedFleets } from './fleets';
import { shootAt } from './match';
import { TEN_BY_TEN, TOUCHING } from './rulesets';

const FITTING_STEPS = 60;
const PASSES_PER_STEP = 3_000;
const LOCAL_FLEETS = 2_000;
const PLANTED_FLEETS = 100_000;

const occupancySchema = z.array(z.object({ row: z.int(), col: z.int(), human_p: z.number() }));

function readOccupancy(file: string): Float64Array {
  const rows = occupancySchema.parse(parse(readFileSync(file), { columns: true, cast: true, bom: true }));
  const occupancy = new Float64Array(allCells(TOUCHING).length);
  for (const { row, col, human_p } of rows) occupancy[indexOf(TOUCHING, { x: col, y: row })] = human_p;
  return occupancy;
}

/** Placement weights under which touching fleets are as random as they can be while covering each cell as often as the file says. */
export function weightsFittedTo(file: string): Float64Array {
  const wanted = readOccupancy(file);
  const chain = new WeightedFleets(TOUCHING, 1);
  const { table, weights } = chain;
  for (let step = 0; step < FITTING_STEPS; step++) {
    const actual = chain.coverageOver(PASSES_PER_STEP);
    for (const kind of table.kinds) ipfStep(table, kind, weights, wanted, actual);
  }
  const errors = chain.coverageOver(10 * PASSES_PER_STEP).map((odds, cell) => Math.abs(odds - (wanted[cell] ?? 0)));
  console.log(`The synthetic touching fleets match every cell to within ${rounded(Math.max(...errors) * 100)} points.`);
  return weights;
}

/** What a server would have stored after these fleets, each played `times` times. */
function talliesAfter(rules: LayoutRules, fleets: Fleets, times = 1): Tally[] {
  const totals = new Map<string, Tally>();
  for (const tally of fleets.flatMap((fleet) => fleetTallies(rules, fleet, 'arranged'))) {
    totals.set(tally.item, { ...tally, count: (totals.get(tally.item)?.count ?? 0) + times });
  }
  return [...totals.values()];
}

export function expectingHabits(habitual: number, edgeShy = 0): Tuning {
  return { ...TUNED, priors: { shuffled: 1 - habitual - edgeShy, habitual, edgeShy } };
}

async function compare(
  label: string,
  rules: LayoutRules,
  fleets: Ship[][],
  told: Record<string, Tally[]>,
): Promise<void> {
  const off = await shootAt(`${label}, habits off`, { rules, strategy: 'Admiral', tuning: expectingHabits(0) }, fleets);
  const rows: Record<string, object> = { 'habits off': { shots: meanAndError(off) } };
  for (const [name, tallies] of Object.entries(told)) {
    const shots = await shootAt(`${label}, ${name}`, { rules, strategy: 'Admiral', tallies }, fleets);
    rows[name] = {
      shots: meanAndError(shots),
      change: pairedDifference(shots, off),
      ratio: rounded(mean(shots) / mean(off)),
    };
  }
  console.log(`${label}: the Admiral's shots to sink each of ${fleets.length} fleets`);
  console.table(rows);
}

function lyingAcross(...ships: [x: number, y: number, size: number][]): Ship[] {
  return ships.map(([x, y, size]): StraightPose => ({ x, y, size, vertical: false })).map(shipAt);
}

export async function benchHabits({ full, data, only = '' }: Options): Promise<void> {
  const games = full ? 1_500 : 500;
  const weights = data ? weightsFittedTo(data) : undefined;
  if (!weights) console.log('With --data, this also plays against fleets fitted to a file of cell occupancy.');
  for (const rules of weights ? [TOUCHING, TEN_BY_TEN.Standard] : []) {
    const label = `Fleets like people’s, ${rules.spacing}`;
    if (!label.includes(only)) continue;
    const chain = new WeightedFleets(rules, FIRST_REPORTED_SEED, weights);
    const local = talliesAfter(rules, chain.draw(LOCAL_FLEETS));
    await compare(label, rules, chain.draw(games), {
      published: [],
      ...(rules === TOUCHING && { [`${LOCAL_FLEETS} local fleets`]: local }),
    });
  }
  if (!'Uniform fleets'.includes(only)) return;

  const rules = TEN_BY_TEN.Standard;
  const planted = lyingAcross([0, 0, 5], [6, 0, 4], [0, 9, 3], [7, 9, 3], [0, 5, 2]);
  const northern = new WeightedFleets(rules, FIRST_REPORTED_SEED);
  northern.weights.set(northern.table.ships.map((ship) => (ship.every(({ y }) => y < 6) ? 1 : 1e-6)));
  await compare('Uniform fleets', rules, await uniformFleets(rules, games / 2), {
    planted: talliesAfter(rules, [planted], PLANTED_FLEETS),
    lopsided: talliesAfter(rules, northern.draw(LOCAL_FLEETS), 100),
  });
}
