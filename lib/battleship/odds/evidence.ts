import { isTarget, markAt, type Chart } from '../chart';
import { indexOf } from '../grid';
import { kindsAfloat } from '../roster';
import type { LayoutRules } from '../ruleset';
import { berthsOf, type Berths, type Kind } from './berths';
import { addBit, type Bits } from './bits';

/** The ships of one kind that are still afloat, or one of them that hits have named. */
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
  const required = [...marks.keys()].filter((cell) => marks[cell] === 'hit' || marks[cell] === 'contact');

  function isOpen(berth: number): boolean {
    let unshot = 0;
    for (const cell of berths.cells[berth]!) {
      if (isTarget(marks[cell])) unshot++;
      else if (marks[cell] !== 'hit') return false;
    }
    // A ship that was hit in every cell would have sunk.
    return unshot > 0 && !required.some((cell) => berths.halos[berth]!.includes(cell));
  }

  const wounded = chart.sightings.filter(({ hits }) => hits.some((hit) => markAt(chart, hit) === 'hit'));

  /** Where hits are named, a ship lies on all of its own and on no others. */
  function hasJust(hits: readonly number[], berth: number): boolean {
    const covered = berths.cells[berth]!.filter((cell) => marks[cell] === 'hit');
    return covered.length === hits.length && covered.every((cell) => hits.includes(cell));
  }

  function afloatOn(kind: Kind, count: number, hits: readonly number[]): Afloat {
    const open: number[] = [];
    const openBits = new Int32Array(berths.words);
    for (let berth = kind.from; berth < kind.to; berth++) {
      if (!isOpen(berth) || (wounded.length > 0 && !hasJust(hits, berth))) continue;
      open.push(berth);
      addBit(openBits, berth);
    }
    return { kind: kind.kind, size: kind.size, from: kind.from, to: kind.to, count, open, openBits };
  }

  const left = kindsAfloat(rules, chart);
  const afloat = berths.kinds.flatMap((kind) => {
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
  const ships = afloat.flatMap((kind) => Array<Afloat>(kind.count).fill(kind));
  return { berths, afloat, ships, required, weights: weights ?? berths.evenWeights() };
}
