import { type Refusal, type RefusalDetails, refuse } from '../../refusal';
import type { Grid } from '../grid';
import { type FleetList, sizesOf } from '../ruleset';

export const VERDICTS = ['playable', 'trivial', 'impossible', 'undecided'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** With fewer, one hit would give the whole fleet away. */
export const MIN_PLAYABLE_LAYOUTS = 3;

/** The nearest rules that are sure to be playable. */
export interface Suggestions {
  /** A larger board for the same fleet. Null where even the largest is too small. */
  readonly board: Grid | null;
  /** Less of a fleet for the same board. */
  readonly ships: FleetList | null;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** Null where the rules are playable as they are. */
  readonly suggestions: Suggestions | null;
}

export function adviceOf(suggestions: Suggestions | null): RefusalDetails {
  const { board, ships } = suggestions ?? {};
  return {
    board: board ? `${board.width}×${board.height}` : 'none',
    sizes: ships ? sizesOf(ships).join(', ') : 'none',
  };
}

export function refusalOf({ verdict, suggestions }: Judgement): Refusal | null {
  return verdict === 'playable' ? null : refuse(`rules_${verdict}`, adviceOf(suggestions));
}
