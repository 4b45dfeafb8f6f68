import { range } from '@/lib/arrays';
import { battleshipBot } from '@/lib/battleship/bots/bot';
import { shotsToSink } from '@/lib/battleship/bots/density';
import type { RoundReport } from '@/lib/battleship/events';
import { manifestOf } from '@/lib/battleship/fleet';
import { shuffleFleet } from '@/lib/battleship/layouts/shuffle';
import { rulesetSchema } from '@/lib/battleship/requests';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt } from '@/lib/battleship/ship';
import { strikesOn } from '@/lib/battleship/shots';
import { fleetTallies } from '@/lib/battleship/statistics';
import { MAIN_LEVELS } from '@/lib/levels';
import { bySeat } from '@/lib/seat';
import { serverContext } from '@/server/workers/tasks';
import { mapWithProgress, mean, meanAndError, percentile, rounded, timed } from '../report';
import type { Options } from '../runner';
import { STRATEGIES } from './match';
import { FOUR_OF_EACH, square, TEN_BY_TEN, TEN_OF_EACH, timedSeededContext } from './rulesets';

const LARGEST = {
  '20×20, ten each of 2 to 5': square(20, TEN_OF_EACH),
  '20×20, four each of 1 to 10, touching': FOUR_OF_EACH,
};

function fleetFor(rules: LayoutRules, seed: number): Ship[] {
  const fleet = shuffleFleet(rules, timedSeededContext(seed));
  if (!fleet.ok) throw new Error(fleet.code);
  return fleet.value.map(shipAt);
}

/** The time of each move, made as a worker makes it: from a view, with local statistics to weigh. */
function levelTimes(rules: LayoutRules, fleet: readonly Ship[], level: string): number[] {
  const history: RoundReport[] = [];
  const table = {
    fleets: bySeat(() => null),
    manifests: bySeat(() => manifestOf(rules)),
    commitments: bySeat(() => null),
    salts: bySeat(() => null),
    orders: null,
    reloads: [],
  };
  const turn = {
    ruleset: rulesetSchema.parse(rules),
    table,
    history,
    level,
    tallies: fleetTallies(rules, fleetFor(rules, 0), 'arranged'),
  };
  const times: number[] = [];
  shotsToSink(rules, fleet, (chart) => {
    const round = history.length + 1;
    const { value: move, milliseconds } = timed(() =>
      battleshipBot.move({ ...turn, round, seat: 'player' }, serverContext()),
    );
    if (move.type !== 'fire' || !move.orders[0]) throw new Error('The computer did not fire');
    times.push(milliseconds);
    history.push({ round, owner: [], player: strikesOn({ fleet, chart }, move.orders) });
    return move.orders[0];
  });
  return times;
}

function densityTimes(rules: LayoutRules, fleet: readonly Ship[]): number[] {
  const times: number[] = [];
  shotsToSink(rules, fleet, (chart) => {
    const { value, milliseconds } = timed(() => STRATEGIES.Density({ rules }, chart, serverContext()));
    times.push(milliseconds);
    return value;
  });
  return times;
}

export function benchPace({ full }: Options): void {
  for (const [label, rules] of Object.entries({ ...TEN_BY_TEN, ...LARGEST })) {
    const games = (label in LARGEST ? 3 : 30) * (full ? 4 : 1);
    const played = mapWithProgress(label, range(games), (seed) => {
      const fleet = fleetFor(rules, seed + 1);
      return [densityTimes(rules, fleet), ...MAIN_LEVELS.map((level) => levelTimes(rules, fleet, level))];
    });
    const rows = ['density', ...MAIN_LEVELS].map((name, index) => {
      const gamesTimes = played.map((game) => game[index] ?? []);
      const times = gamesTimes.flat();
      const row = {
        shots: meanAndError(gamesTimes.map(({ length }) => length)),
        'ms a move': meanAndError(times),
        p99: rounded(percentile(times, 99)),
        slowest: rounded(percentile(times, 100)),
        "time / density's": rounded(mean(times) / mean(played.flatMap(([density = []]) => density))),
      };
      return [name, row] as const;
    });
    console.log(`${label}: ${games} games`);
    console.table(Object.fromEntries(rows));
  }
}
