import { type Chart, isTarget, markAt } from '../chart';
import { indexOf } from '../grid';
import { kindsAfloat } from '../roster';
import type { LayoutRules } from '../ruleset';
import { addBit, type Bits, type KindRange, type PlacementTable, placementTableOf } from './placements';

// A chart, turned into a constraint satisfaction problem over the placements.

/** The ships of one kind that are still afloat, or one of them that hits have named. */
interface RemainingShips extends KindRange {
  /** The placements that agree with the chart, leaving aside where the other ships lie. */
  readonly open: readonly number[];
  readonly openBits: Bits;
}

/** A chart, put as demands on the layout of the ships afloat. */
export interface Constraints {
  readonly table: PlacementTable;
  /** Largest first. */
  readonly afloat: readonly RemainingShips[];
  /** The same, with an entry for each ship. */
  readonly ships: readonly RemainingShips[];
  /** Cells that one of them must cover. */
  readonly required: readonly number[];
  /** How much likelier than others a layout is taken to be: the product of its placements' weights. */
  readonly weights: Float64Array;
}

export function constraintsOf(rules: LayoutRules, chart: Chart, weights?: Float64Array): Constraints {
  const table = placementTableOf(rules);
  const { marks } = chart;
  const required = [...marks.keys()].filter((cell) => marks[cell] === 'hit' || marks[cell] === 'contact');

  function isOpen(placement: number): boolean {
    let unshot = 0;
    for (const cell of table.cells[placement]!) {
      if (isTarget(marks[cell])) unshot++;
      else if (marks[cell] !== 'hit') return false;
    }
    // A ship that was hit in every cell would have sunk.
    return unshot > 0 && !required.some((cell) => table.halos[placement]!.includes(cell));
  }

  const wounded = chart.identified.filter(({ hits }) => hits.some((hit) => markAt(chart, hit) === 'hit'));

  /** Where hits are named, a ship lies on all of its own and on no others. */
  function hasJust(hits: readonly number[], placement: number): boolean {
    const covered = table.cells[placement]!.filter((cell) => marks[cell] === 'hit');
    return covered.length === hits.length && covered.every((cell) => hits.includes(cell));
  }

  function afloatOn(kind: KindRange, count: number, hits: readonly number[]): RemainingShips {
    const open: number[] = [];
    const openBits = new Int32Array(table.words);
    for (let placement = kind.from; placement < kind.to; placement++) {
      if (!isOpen(placement) || (wounded.length > 0 && !hasJust(hits, placement))) continue;
      open.push(placement);
      addBit(openBits, placement);
    }
    return { kind: kind.kind, size: kind.size, from: kind.from, to: kind.to, count, open, openBits };
  }

  const left = kindsAfloat(rules, chart);
  const afloat = table.kinds.flatMap((kind) => {
    const named = wounded.filter((ship) => ship.kind === kind.kind);
    const others = left.filter((other) => other === kind.kind).length - named.length;
    return [
      ...named.map(({ hits }) =>
        afloatOn(
          kind,
          1,
          hits.map((hit) => indexOf(rules, hit)),
        ),
      ),
      ...(others > 0 ? [afloatOn(kind, others, [])] : []),
    ];
  });
  const ships = afloat.flatMap((kind) => Array<RemainingShips>(kind.count).fill(kind));
  return { table, afloat, ships, required, weights: weights ?? table.evenWeights() };
}
