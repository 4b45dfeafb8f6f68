import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { range } from '@/lib/arrays';
import { allCells, indexOf } from '@/lib/battleship/grid';
import { shuffledLayoutState } from '@/lib/battleship/layouts/shuffle';
import { mcmcPass } from '@/lib/battleship/odds/mcmc';
import { ipfStep } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt, type StraightPose } from '@/lib/battleship/ship';
import { fleetTallies } from '@/lib/battleship/statistics';
import type { Tally } from '@/lib/tallies';
import { seededContext } from '@/lib/testing/seeded';
import { mean, meanAndError, pairedDifference, rounded } from '../report';
import type { Options } from '../runner';
import { shootAt, uniformFleets } from './match';
import { TEN_BY_TEN, TOUCHING } from './rulesets';

const FITTING_STEPS = 60;
const PASSES_PER_STEP = 3_000;
const PASSES_BETWEEN_FLEETS = 10;
const LOCAL_FLEETS = 2_000;
const PLANTED_FLEETS = 100_000;

const occupancySchema = z.array(z.object({ row: z.int(), col: z.int(), human_p: z.number() }));

function readOccupancy(file: string): Float64Array {
  const rows = occupancySchema.parse(parse(readFileSync(file), { columns: true, cast: true, bom: true }));
  const occupancy = new Float64Array(allCells(TOUCHING).length);
  for (const { row, col, human_p } of rows) occupancy[indexOf(TOUCHING, { x: col, y: row })] = human_p;
  return occupancy;
}

/** Fleets that are as random as they can be while covering each cell as often as `wanted` says. */
function fleetsFittedTo(rules: LayoutRules, wanted: Float64Array, count: number): Ship[][] {
  const context = seededContext(1);
  const shuffled = shuffledLayoutState(rules, context);
  if (!shuffled.ok) throw new Error(shuffled.code);
  const { constraints, layout } = shuffled.value;
  const { table, weights } = constraints;
  function coverageOver(passes: number): Float64Array {
    const odds = new Float64Array(weights.length);
    for (let turn = 0; turn < passes; turn++) if (shuffled.ok) mcmcPass(shuffled.value, context.random, odds);
    return table.spread(odds).map((total) => total / passes);
  }
  for (let step = 0; step < FITTING_STEPS; step++) {
    const actual = coverageOver(PASSES_PER_STEP);
    for (const kind of table.kinds) ipfStep(table, kind, weights, wanted, actual);
  }
  const worst = Math.max(
    ...coverageOver(10 * PASSES_PER_STEP).map((odds, cell) => Math.abs(odds - (wanted[cell] ?? 0))),
  );
  console.log(`The synthetic fleets match every cell to within ${rounded(worst * 100)} points.`);
  return range(count).map(() => {
    coverageOver(PASSES_BETWEEN_FLEETS);
    return table.posesAt(layout).map(shipAt);
  });
}

/** What a server would have stored after these fleets, each played `times` times. */
function talliesAfter(rules: LayoutRules, fleets: readonly (readonly Ship[])[], times = 1): Tally[] {
  const totals = new Map<string, Tally>();
  for (const tally of fleets.flatMap((fleet) => fleetTallies(rules, fleet, 'arranged'))) {
    totals.set(tally.item, { ...tally, count: (totals.get(tally.item)?.count ?? 0) + times });
  }
  return [...totals.values()];
}

async function compare(
  label: string,
  rules: LayoutRules,
  fleets: Ship[][],
  told: Record<string, Tally[]>,
): Promise<void> {
  const off = await shootAt(`${label}, habits off`, { rules, strategy: 'Admiral', tallies: null }, fleets);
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

export async function benchHabits({ full, data }: Options): Promise<void> {
  const games = full ? 1_000 : 300;
  if (data) {
    const fleets = fleetsFittedTo(TOUCHING, readOccupancy(data), LOCAL_FLEETS + games);
    const local = talliesAfter(TOUCHING, fleets.splice(0, LOCAL_FLEETS));
    await compare('Fleets like people’s', TOUCHING, fleets, { published: [], [`${LOCAL_FLEETS} local fleets`]: local });
  } else console.log('With --data, this also plays against fleets fitted to a file of cell occupancy.');

  const rules = TEN_BY_TEN.Standard;
  const planted = lyingAcross([0, 0, 5], [6, 0, 4], [0, 9, 3], [7, 9, 3], [0, 5, 2]);
  const northern = (await uniformFleets('Lopsided', rules, 200_000)).filter((fleet) =>
    fleet.flat().every(({ y }) => y < 6),
  );
  await compare('Uniform fleets', rules, await uniformFleets('Standard', rules, games), {
    published: [],
    planted: talliesAfter(rules, [planted], PLANTED_FLEETS),
    lopsided: talliesAfter(rules, northern, 100),
  });
}
