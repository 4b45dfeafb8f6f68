import { range } from '@/lib/battleship/grid';
import { checkFeasibility } from '@/lib/battleship/layouts/survey';
import type { Verdict } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { layoutKey } from '@/lib/battleship/statistics';
import { seeded } from '@/lib/testing/seeded';
import { mean, meanAndError, percentile, rounded, timed } from '../figures';
import type { Options } from '../options';
import { runAll } from '../pool';
import { mapWithProgress } from '../progress';
import { backtrackingVerdict } from './backtracking';
import { timedSeededContext } from './clock';
import { HEAVY_RULESETS } from './memory';
import { KINDS_OF_RULESET } from './rulesets';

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
  const [idle = NaN, ...peaks] = await runAll('memory', 'peakMemory', [null, ...HEAVY_RULESETS], 1);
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
