import { chunk } from '../../arrays';
import type { Histogram } from '../../protocol/statistics';
import type { Strike } from '../events';

// A finished hunt, as it is told to others.

const SHOTS_A_LINE = 12;
const SIGNS = { miss: '🟦', hit: '🟧', sink: '💥' } as Readonly<Partial<Record<Strike['result'], string>>>;

/** The run of hits and misses, as lines of text. It is given no cell, so it can give none away. */
export function runOf(results: readonly Strike['result'][]): string[] {
  return chunk(results, SHOTS_A_LINE).map((line) => line.map((result) => SIGNS[result]).join(''));
}

/** Of the other hunters, the share who needed more shots. Null if there are none. `scores` counts this one too. */
export function shareBeaten(scores: Histogram, shots: number): number | null {
  const total = (counted: Histogram): number => counted.reduce((sum, [, hunters]) => sum + hunters, 0);
  const others = total(scores) - 1;
  return others > 0 ? total(scores.filter(([score]) => score > shots)) / others : null;
}
