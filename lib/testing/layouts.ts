import { conflictsIn } from '../battleship/fleet';
import { allCells, onGrid } from '../battleship/grid';
import { sizesOf } from '../battleship/ruleset';
import { shipAt } from '../battleship/ship';

/** Every layout, the slow and obvious way, by the same check that a player's fleet gets. */
export function everyLayout(ruleset) {
  const sizes = sizesOf(ruleset.ships);
  const placements = (size) =>
    allCells(ruleset)
      .flatMap((cell) => (size === 1 ? [false] : [false, true]).map((vertical) => ({ ...cell, size, vertical })))
      .filter((placement) => shipAt(placement).every((cell) => onGrid(ruleset, cell)));
  function extend(layout, first) {
    if (layout.length === sizes.length) return [layout];
    const size = sizes[layout.length];
    return placements(size).flatMap((placement, index) => {
      if (index < first || conflictsIn([...layout, placement].map(shipAt), ruleset.spacing).length > 0) return [];
      return extend([...layout, placement], sizes[layout.length + 1] === size ? index + 1 : 0);
    });
  }
  return extend([], 0);
}
