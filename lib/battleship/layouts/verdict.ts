export const VERDICTS = ['playable', 'trivial', 'impossible', 'undecided'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** With fewer, one hit would give the whole fleet away. */
export const FEWEST_PLAYABLE_LAYOUTS = 3;

export interface RulesetCheck {
  readonly verdict: Verdict;
  readonly layouts: bigint;
  readonly exact: boolean;
}
