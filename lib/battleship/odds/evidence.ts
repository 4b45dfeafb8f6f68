import type { Chart } from '../chart';
import { sizesAfloat } from '../roster';
import type { LayoutRules } from '../ruleset';
import { berthsOf, type Berths, type Kind } from './berths';
import { addBit, type Bits } from './bits';

/** The ships of one kind that are still afloat. */
export interface Afloat extends Kind {
  /** The berths that agree with the chart, leaving aside where the other ships lie. */
  readonly open: readonly number[];
  readonly openBits: Bits;
}

/** A chart, put as demands on the layout of the ships afloat. */
export interface Evidence {
  readonly berths: Berths;
  /** Largest first. */
  readonly afloat: readonly Afloat[];
  /** The same, with an entry for each ship. */
  readonly ships: readonly Afloat[];
  /** Cells that one of them must cover. */
  readonly required: readonly number[];
  /** How much likelier than others a layout is taken to be: the product of its berths' weights. */
  readonly weights: Float64Array;
}

export function evidenceOf(rules: LayoutRules, chart: Chart, weights?: Float64Array): Evidence {
  const berths = berthsOf(rules);
  const { marks } = chart;
  const required = [...marks.keys()].filter((cell) => marks[cell] === 'hit');

  function isOpen(berth: number): boolean {
    let unknown = 0;
    for (const cell of berths.cells[berth]!) {
      if (marks[cell] === 'unknown') unknown++;
      else if (marks[cell] !== 'hit') return false;
    }
    // A ship that was hit in every cell would have sunk.
    return unknown > 0 && !required.some((cell) => berths.halos[berth]!.includes(cell));
  }

  const sizes = sizesAfloat(rules, chart);
  const afloat = berths.kinds.flatMap(({ size, from, to }): Afloat[] => {
    const count = sizes.filter((other) => other === size).length;
    if (count === 0) return [];
    const open: number[] = [];
    const openBits = new Int32Array(berths.words);
    for (let berth = from; berth < to; berth++) {
      if (!isOpen(berth)) continue;
      open.push(berth);
      addBit(openBits, berth);
    }
    return [{ size, count, from, to, open, openBits }];
  });
  const ships = afloat.flatMap((kind) => Array<Afloat>(kind.count).fill(kind));
  return { berths, afloat, ships, required, weights: weights ?? berths.evenWeights() };
}
