import type { SearchContext } from '../../budget';
import { listOf, sizesOf } from '../fleet-list';
import { range } from '../grid';
import { MAX_BOARD_SIDE } from '../limits';
import type { LayoutRules } from '../ruleset';
import { checkFeasibility } from './survey';
import type { Suggestions } from './verdict';

/** Rules so tight that a beam this wide finds nothing are passed over for roomier ones. */
const WIDEST_BEAM = 110;

/** Fewest rows and columns added first, and then the squarest. */
function largerBoards(rules: LayoutRules): LayoutRules[] {
  const sidesFrom = (side: number): number[] => range(MAX_BOARD_SIDE + 1).slice(side);
  return sidesFrom(rules.width)
    .flatMap((width) => sidesFrom(rules.height).map((height) => ({ ...rules, width, height })))
    .sort((a, b) => a.width + a.height - (b.width + b.height) || b.width * b.height - a.width * a.height)
    .slice(1);
}

/** Fewest ships taken away first: the largest ones, and then the smallest that will do. Last, one shorter ship. */
function smallerFleets(rules: LayoutRules): LayoutRules[] {
  const sizes = sizesOf(rules.ships);
  const fewer = range(sizes.length - 1).flatMap((dropped) => {
    const rest = sizes.slice(dropped);
    return [...new Set(rest)].reverse().map((size) => rest.toSpliced(rest.indexOf(size), 1));
  });
  const shorter = range(Math.min(...sizes))
    .slice(1)
    .reverse();
  return [...fewer, ...shorter.map((size) => [size])].map((fleet) => ({ ...rules, ships: listOf(fleet) }));
}

export function suggestFor(rules: LayoutRules, context: SearchContext): Suggestions {
  const isPlayable = (other: LayoutRules): boolean =>
    checkFeasibility(other, context, WIDEST_BEAM).verdict === 'playable';
  const ships = smallerFleets(rules).find(isPlayable)?.ships ?? null;
  const board = largerBoards(rules).find(isPlayable);
  return { board: board ? { width: board.width, height: board.height } : null, ships };
}
