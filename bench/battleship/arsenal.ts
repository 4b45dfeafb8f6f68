import { range } from '@/lib/arrays';
import { costOf, type HullId } from '@/lib/battleship/arsenal/hulls';
import { PLAN_IDS, readyMade } from '@/lib/battleship/arsenal/preset-fleets';
import { battleshipBot } from '@/lib/battleship/bots/bot';
import { battleship } from '@/lib/battleship/game';
import { randomFleet } from '@/lib/battleship/layouts/shuffle';
import { type BattleshipMove, rulesetSchema } from '@/lib/battleship/requests';
import type { Ruleset } from '@/lib/battleship/ruleset';
import type { Level } from '@/lib/levels';
import { type BySeat, type Seat, SEATS } from '@/lib/seat';
import { seededContext } from '@/lib/testing/seeded';
import presets from '@/presets.json';
import { mean, meanAndError, rounded } from '../report';
import { type Options, runAll } from '../runner';

interface Duel extends BySeat<{ readonly level: Level; readonly hulls?: readonly HullId[] }> {
  readonly ruleset: Ruleset;
  readonly seed: number;
}

interface DuelResult {
  /** The owner's: 1 for a win, and a half for a draw. */
  readonly score: number;
  readonly rounds: number;
}

/** A whole game between two computers by the game's own rules, on random layouts. Each gets only its seat's view. */
export function playDuel(duel: Duel): DuelResult {
  const context = seededContext(duel.seed);
  let state = battleship.start(duel.ruleset, duel.seed);

  function make(seat: Seat, move: BattleshipMove): void {
    const decision = battleship.decide(state, seat, move, () => 0);
    if (!decision.ok) throw new Error(`A move was refused: ${decision.code}`);
    state = decision.value.events.reduce((before, event) => battleship.apply(before, event), state);
  }

  for (const seat of SEATS) {
    const fleet = randomFleet(duel.ruleset, duel[seat].hulls, context);
    if (!fleet.ok) throw new Error(`A fleet could not be placed: ${fleet.code}`);
    make(seat, { type: 'place', ships: fleet.value, arranged: false });
  }
  for (;;) {
    const { round, awaiting, outcome } = battleship.progress(state);
    if (outcome) return { score: outcome.winner ? Number(outcome.winner === 'owner') : 0.5, rounds: round };
    for (const seat of awaiting) {
      const turn = { ...battleship.view(state, seat, false), round, seat, level: duel[seat].level, tallies: [] };
      make(seat, battleshipBot.move(turn, context));
    }
  }
}

/** The preset that the pages offer, or another by its id. */
export function arsenalRules(id = 'arsenal2'): Ruleset {
  return rulesetSchema.parse(presets.find((preset) => preset.id === id)?.ruleset);
}

/** The costs were tuned on lower seeds. */
const FIRST_SEED = 3_000_000;

function play(label: string, games: number, sides: Omit<Duel, 'seed'>): Promise<DuelResult[]> {
  return runAll(
    label,
    { playDuel },
    range(games).map((game) => ({ seed: FIRST_SEED + game, ...sides })),
  );
}

function percents(results: readonly DuelResult[]): number[] {
  return results.map(({ score }) => score * 100);
}

async function balance(ruleset: Ruleset, games: number): Promise<void> {
  const fleets = PLAN_IDS.map((plan) => ({
    plan,
    hulls: readyMade(ruleset, plan),
    scores: new Map<string, number[]>(),
  }));
  const rounds: number[] = [];
  for (const [index, one] of fleets.entries()) {
    for (const other of fleets.slice(index + 1)) {
      const results = await play(`${one.plan} against ${other.plan}`, games, {
        ruleset,
        owner: { level: 'admiral', hulls: one.hulls },
        player: { level: 'admiral', hulls: other.hulls },
      });
      one.scores.set(other.plan, percents(results));
      other.scores.set(
        one.plan,
        percents(results).map((score) => 100 - score),
      );
      rounds.push(...results.map((result) => result.rounds));
    }
  }
  const rows = fleets.map(({ plan, hulls, scores }) => {
    const against = Object.fromEntries([...scores].map(([other, results]) => [other, rounded(mean(results))]));
    const field = meanAndError([...scores.values()].flat());
    return [plan, { hulls: hulls.join(' '), cost: costOf(ruleset, hulls), ...against, field }] as const;
  });
  console.log(
    `Each plan's score in %, Admiral against Admiral, ${games} games a pairing, of ${meanAndError(rounds)} rounds`,
  );
  console.table(Object.fromEntries(rows));
}

async function levels(ruleset: Ruleset, games: number): Promise<void> {
  const scoreWith = async (hulls: HullId[], level: Duel['owner']['level'], other: typeof level): Promise<string> =>
    meanAndError(
      percents(
        await play(`${level} against ${other}`, games, {
          ruleset,
          owner: { level, hulls },
          player: { level: other, hulls },
        }),
      ),
    );
  const rows: Record<string, object> = {};
  for (const plan of PLAN_IDS) {
    rows[plan] = {
      'Admiral against Captain': await scoreWith(readyMade(ruleset, plan), 'admiral', 'captain'),
      'Captain against Cadet': await scoreWith(readyMade(ruleset, plan), 'captain', 'cadet'),
    };
  }
  console.log(`The higher level's score in %, with equal fleets, ${games} games each`);
  console.table(rows);
}

export async function benchArsenal({ full, only }: Options): Promise<void> {
  await balance(arsenalRules(only), full ? 400 : 100);
  await levels(arsenalRules(only), full ? 200 : 50);
}
