import type { SearchContext } from '../../../budget';
import { footprintOf, type Aim } from '../../arsenal/footprint';
import type { Weapon } from '../../arsenal/hulls';
import { isTarget, type Chart } from '../../chart';
import { indexOf } from '../../grid';
import { hasBit } from '../../odds/bits';
import { constraintsOf } from '../../odds/evidence';
import { oddsOf } from '../../odds/odds';
import type { LayoutRules } from '../../ruleset';
import { everyAim, type VolleyStrategy } from '../volley';
import { scoreCells } from './appraisal';

/** What is left of a placement's worth once the volley covers it: a second shot there adds damage, but finds nothing new. */
const COVERED_ALREADY = 0.4;
/** From these odds on, a cell is as good as found. It keeps its worth, and sonar has nothing to add. */
const FOUND = 0.8;
/** Enough to break ties at random, and to keep a cell in play that the samples missed. */
const VOLLEY_JITTER = 1e-6;

/** Works out the odds once, and then lays each weapon where it covers most of what the others have left. */
export function admiralVolley(
  rules: LayoutRules,
  chart: Chart,
  context: SearchContext,
  weights?: Float64Array,
): VolleyStrategy {
  const constraints = constraintsOf(rules, chart, weights);
  const { table } = constraints;
  const { byPlacement } = oddsOf(constraints, context);
  const odds = table.spread(byPlacement);
  const preferences = scoreCells(constraints, byPlacement, odds).map((score, cell) =>
    odds[cell]! > 0 ? score / odds[cell]! : 0,
  );
  const isOpen = chart.marks.map(isTarget);
  const cellsUnder = (aim: Aim): number[] => footprintOf(rules, aim).map((cell) => indexOf(rules, cell));
  let left = byPlacement;

  function bestAim(weapon: Weapon): Aim {
    const worth = table.spread(left).map((fresh, cell) => {
      if (!isOpen[cell] || (weapon === 'sonar' && chart.marks[cell] !== 'unknown')) return 0;
      const chance = weapon === 'sonar' ? fresh * (1 - odds[cell]!) : odds[cell]! >= FOUND ? odds[cell]! : fresh;
      return Math.max(0, chance) * preferences[cell]! + VOLLEY_JITTER * (1 + context.random());
    });
    const aims = everyAim(rules, weapon);
    const totals = aims.map((aim) => cellsUnder(aim).reduce((total, cell) => total + worth[cell]!, 0));
    return aims[totals.indexOf(Math.max(...totals))]!;
  }

  return (weapons) =>
    weapons.flatMap((weapon) => {
      if (!isOpen.includes(true)) return [];
      const hasFound = isOpen.some((open, cell) => open && (odds[cell]! >= FOUND || chart.marks[cell] === 'contact'));
      const aim = bestAim(weapon === 'sonar' && hasFound ? 'shell' : weapon);
      const taken = cellsUnder(aim).filter((cell) => isOpen[cell]);
      for (const cell of taken) isOpen[cell] = false;
      const probes = taken.filter((cell) => odds[cell]! < FOUND).map((cell) => table.covering[cell]!);
      left = left.map((chance, placement) =>
        probes.some((bits) => hasBit(bits, placement)) ? chance * COVERED_ALREADY : chance,
      );
      return [aim];
    });
}
