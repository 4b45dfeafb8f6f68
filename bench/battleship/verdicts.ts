import { range } from '@/lib/arrays';
import { checkFeasibility } from '@/lib/battleship/layouts/feasibility';
import { packingOf } from '@/lib/battleship/layouts/sweep/packing';
import { MIN_PLAYABLE_LAYOUTS, type Verdict } from '@/lib/battleship/layouts/verdict';
import { rulesetSchema } from '@/lib/battleship/requests';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { layoutKey } from '@/lib/battleship/statistics';
import type { SearchContext } from '@/lib/bot';
import { seeded } from '@/lib/testing/seeded';
import { count, odds, shuffle } from '@/server/games/battleship/tasks';
import { mapWithProgress, mean, meanAndError, percentile, rounded, timed } from '../report';
import { type Options, runAll } from '../runner';
import { KINDS_OF_RULESET, square, TEN_OF_EACH, timedSeededContext } from './rulesets';

/** The peer: an area test, then ship after ship, largest first, on a bit mask for each row. */
function backtrackingVerdict(rules: LayoutRules, context: SearchContext): Verdict {
  const { width, height, groups, spare } = packingOf(rules);
  const ships = groups.flatMap((group) => Array.from({ length: group.count }, () => group));
  const rows = new Int32Array(height);
  let found = 0;

  function place(index: number, firstCell: number): void {
    const ship = ships[index];
    if (!ship) return void found++;
    for (let cell = firstCell; cell < width * height && found < MIN_PLAYABLE_LAYOUTS && context.spent() < 1; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const { across, down } of ship.blocks) {
        const mask = ((1 << across) - 1) << x;
        const claimed = rows.subarray(y, y + down);
        if (x + across > width || y + down > height || claimed.some((row) => row & mask)) continue;
        claimed.forEach((row, at) => (claimed[at] = row ^ mask));
        place(index + 1, ships[index + 1] === ship ? cell + 1 : 0);
        claimed.forEach((row, at) => (claimed[at] = row ^ mask));
      }
    }
  }

  if (spare >= 0) place(0, 0);
  if (found >= MIN_PLAYABLE_LAYOUTS) return 'playable';
  if (context.spent() >= 1) return 'undecided';
  return found === 0 ? 'impossible' : 'trivial';
}

const HEAVY_RULESETS: readonly LayoutRules[] = [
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

/** The peer runs to the two-second cap so often that it gets only the first few. */
const PEER_RULESETS = 200;

interface Answer {
  readonly value: Verdict;
  readonly milliseconds: number;
}

function summaryOf(answers: readonly Answer[]): object {
  const times = answers.map(({ milliseconds }) => milliseconds);
  return {
    rulesets: answers.length,
    'p50 ms': rounded(percentile(times, 50)),
    'p99 ms': rounded(percentile(times, 99)),
    'undecided %': meanAndError(answers.map(({ value }) => (value === 'undecided' ? 100 : 0))),
  };
}

function compare(kind: string, rulesets: readonly LayoutRules[]): Record<string, object> {
  const ours = mapWithProgress(kind, rulesets, (rules, seed) =>
    timed(() => checkFeasibility(rules, timedSeededContext(seed)).verdict),
  );
  const peers = mapWithProgress(`${kind}, backtracking`, rulesets.slice(0, PEER_RULESETS), (rules, seed) => {
    const answer = timed(() => backtrackingVerdict(rules, timedSeededContext(seed)));
    const verdicts = new Set([answer.value, ours[seed]?.value]);
    if (verdicts.size > 1 && !verdicts.has('undecided')) throw new Error(`They disagree on ${layoutKey(rules)}`);
    return answer;
  });
  const time = (answers: readonly Answer[]): number =>
    mean(answers.slice(0, PEER_RULESETS).map((one) => one.milliseconds));
  return {
    [kind]: { ...summaryOf(ours), "time / peer's": rounded(time(ours) / time(peers)) },
    [`${kind}, backtracking`]: summaryOf(peers),
  };
}

export async function benchVerdicts({ full }: Options): Promise<void> {
  const [idle = NaN, ...peaks] = await runAll('memory', { peakMemory }, [null, ...HEAVY_RULESETS], 1);
  const peak = Math.max(...peaks);
  const rows = Object.entries(KINDS_OF_RULESET).flatMap(([kind, draw]) => {
    const random = seeded(1);
    return Object.entries(
      compare(
        kind,
        range(full ? 10_000 : 2_000).map(() => draw(random)),
      ),
    );
  });
  console.table(Object.fromEntries(rows));
  console.table({
    'one worker, MB': { idle: rounded(idle), peak: rounded(peak), 'peak / idle': rounded(peak / idle) },
  });
}
