import type { Budget } from '../../../budget';
import { footprintOf, type Aim } from '../../arsenal/footprint';
import type { Weapon } from '../../arsenal/hulls';
import { isTarget, type Chart } from '../../chart';
import { indexOf } from '../../grid';
import { hasBit } from '../../odds/bits';
import { evidenceOf } from '../../odds/evidence';
import { oddsOf } from '../../odds/odds';
import type { LayoutRules } from '../../ruleset';
import { everyAim, type Volley } from '../volley';
import { appraise } from './appraisal';

/** What is left of a berth's worth once the volley covers it: a second shot there adds damage, but finds nothing new. */
const COVERED_ALREADY = 0.4;
/** From these odds on, a cell is as good as found. It keeps its worth, and sonar has nothing to add. */
const FOUND = 0.8;
/** Enough to break ties by lot, and to keep a cell in play that the samples missed. */
const JITTER = 1e-6;

/** Works out the odds once, and then lays each weapon where it covers most of what the others have left. */
export function admiralVolley(rules: LayoutRules, chart: Chart, budget: Budget, weights?: Float64Array): Volley {
  const evidence = evidenceOf(rules, chart, weights);
  const { berths } = evidence;
  const { byBerth } = oddsOf(evidence, budget);
  const odds = berths.spread(byBerth);
  const leanings = appraise(evidence, byBerth, odds).map((score, cell) => (odds[cell]! > 0 ? score / odds[cell]! : 0));
  const isOpen = chart.marks.map(isTarget);
  const cellsUnder = (aim: Aim): number[] => footprintOf(rules, aim).map((cell) => indexOf(rules, cell));
  let left = byBerth;

  function bestAim(weapon: Weapon): Aim {
    const worth = berths.spread(left).map((fresh, cell) => {
      if (!isOpen[cell] || (weapon === 'sonar' && chart.marks[cell] !== 'unknown')) return 0;
      const chance = weapon === 'sonar' ? fresh * (1 - odds[cell]!) : odds[cell]! >= FOUND ? odds[cell]! : fresh;
      return Math.max(0, chance) * leanings[cell]! + JITTER * (1 + budget.random());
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
      const probes = taken.filter((cell) => odds[cell]! < FOUND).map((cell) => berths.covering[cell]!);
      left = left.map((chance, berth) =>
        probes.some((bits) => hasBit(bits, berth)) ? chance * COVERED_ALREADY : chance,
      );
      return [aim];
    });
}
