import type { LayoutRules } from '../ruleset';
import { layoutKey } from '../statistics';
import figures from './stored.json';

export interface StoredFigures {
  readonly layouts: string;
  /** By ship size, then `[y][x]`: the chance that a ship of that size covers the cell. */
  readonly odds: Readonly<Record<string, number[][]>>;
}

/** Figures that take too long to work out while someone waits, by `layoutKey`. The `counts` benchmark recomputes them. */
export const STORED: Readonly<Record<string, StoredFigures>> = figures;

export function storedFigures(rules: LayoutRules): StoredFigures | undefined {
  return STORED[layoutKey(rules)];
}
