import type { LayoutRules } from '../ruleset';
import { layoutKey } from '../statistics';
import figures from './stored.json';

export interface Precomputed {
  readonly layouts: string;
  /** By ship size, then `[y][x]`: the chance that a ship of that size covers the cell. */
  readonly odds: Readonly<Record<string, number[][]>>;
}

/** Figures that take too long to work out while someone waits, by `layoutKey`. The `counts` benchmark recomputes them. */
export const PRECOMPUTED: Readonly<Record<string, Precomputed>> = figures;

export function precomputedFor(rules: LayoutRules): Precomputed | undefined {
  return PRECOMPUTED[layoutKey(rules)];
}
