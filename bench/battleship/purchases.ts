import { range } from '@/lib/arrays';
import { costOf, HULL_IDS, type HullId, HULLS, pricesOf } from '@/lib/battleship/arsenal/hulls';
import { PLAN_IDS, readyMade } from '@/lib/battleship/arsenal/preset-fleets';
import { WEAPONS } from '@/lib/battleship/arsenal/weapons';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { pick, type Random } from '@/lib/random';
import { seeded } from '@/lib/seeded';
import { mean, meanAndError } from '../report';
import { type Options, runAll } from '../runner';
import { arsenalRules, playDuel } from './arsenal';

// Looks for the purchase that does best against the ready-made fleets, by successive halving.

type Purchase = readonly HullId[];

/** One purchase, or several that are tried as one. Its scores are in per cent. */
interface Entrant {
  readonly name: string;
  readonly purchases: readonly Purchase[];
  readonly scores: number[];
}

/** Every purchase that leaves too little for another hull. */
function fullPurchases(rules: Ruleset, bought: Purchase = [], from = 0): Purchase[] {
  const canAdd = (hull: HullId): boolean => costOf(rules, [...bought, hull]) <= pricesOf(rules).budget;
  if (!HULL_IDS.some(canAdd)) return [bought];
  return HULL_IDS.flatMap((hull, index) =>
    index >= from && canAdd(hull) ? fullPurchases(rules, [...bought, hull], index) : [],
  );
}

function armamentOf(purchase: Purchase): string {
  return WEAPONS.map((weapon) => `${purchase.filter((hull) => HULLS[hull].weapon === weapon).length} ${weapon}`).join(
    ', ',
  );
}

/** The costs were chosen on lower seeds. No seed is used twice. */
let nextSeed = 4_000_000;

/** Gives each entrant so many more games against each ready-made fleet, and then sorts them, best first. */
async function race(ruleset: Ruleset, entrants: Entrant[], games: number, random: Random): Promise<Entrant[]> {
  const duels = entrants.flatMap((entrant) =>
    PLAN_IDS.flatMap((plan) => range(games).map(() => ({ entrant, hulls: pick(random, entrant.purchases), plan }))),
  );
  const results = await runAll(
    `${entrants.length} entrants`,
    { playDuel },
    duels.map(({ hulls, plan }) => ({
      ruleset,
      seed: nextSeed++,
      owner: { level: 'admiral' as const, hulls },
      player: { level: 'admiral' as const, hulls: readyMade(ruleset, plan) },
    })),
  );
  for (const [index, { score }] of results.entries()) duels[index]?.entrant.scores.push(100 * score);
  return entrants.toSorted((a, b) => mean(b.scores) - mean(a.scores));
}

function show(title: string, entrants: readonly Entrant[]): void {
  console.log(title);
  console.table(
    Object.fromEntries(
      entrants.map(({ name, scores }) => [name, { games: scores.length, score: meanAndError(scores) }]),
    ),
  );
}

export async function benchPurchases({ full, only }: Options): Promise<void> {
  const [ruleset, random] = [arsenalRules(only), seeded(1)];
  const gamesAStage = full ? 2_000 : 600;
  async function halve(entrants: Entrant[], left: number): Promise<Entrant[]> {
    if (entrants.length <= left) return entrants;
    const ranked = await race(ruleset, entrants, Math.ceil(gamesAStage / PLAN_IDS.length / entrants.length), random);
    return halve(ranked.slice(0, Math.max(left, Math.ceil(ranked.length / 3))), left);
  }

  // A fleet's weapons matter far more than its hulls' shapes, so purchases with the same weapons are first tried as one.
  const all = fullPurchases(ruleset);
  const armaments = [...new Set(all.map(armamentOf))].map((name) => ({
    name,
    purchases: all.filter((purchase) => armamentOf(purchase) === name),
    scores: [],
  }));
  const best = await halve(armaments, 2);
  show(`${all.length} purchases, by their weapons`, armaments);
  const singles = best.flatMap(({ purchases }) =>
    purchases.map((one) => ({ name: one.join(' '), purchases: [one], scores: [] })),
  );
  // The scores that made them finalists were partly luck, so they start again.
  const finalists = (await halve(singles, 2)).map((finalist) => ({ ...finalist, scores: [] }));
  show('The best purchases, on new games', await race(ruleset, finalists, full ? 250 : 100, random));
}
