import { range } from '../grid';
import { MAX_SHIP_SIZE } from '../limits';
import type { Packing } from './sweep/packing';

/** Measures lengths anew, so that whatever fits side by side along the board still does: a dual feasible function. */
type DualFeasibleFunction = (length: number) => number;

function dualFeasibleFunctions(side: number): DualFeasibleFunction[] {
  return range(MAX_SHIP_SIZE + 1).flatMap((index): DualFeasibleFunction[] => {
    const unit = index + 1;
    const units = (length: number): number => Math.floor(length / unit);
    return [
      units,
      // Only one length over half the side fits, so it may count for all but what still fits beside it.
      (length) =>
        length * 2 > side ? units(side) - units(side - length) : length * 2 === side ? units(side) / 2 : units(length),
      (length) => (length > side - unit ? side : length < unit ? 0 : length) * Number(unit * 2 <= side),
      // Fekete and Schepers.
      (length) =>
        (length * (unit + 1)) % side === 0 ? (length * unit) / side : Math.floor((length * (unit + 1)) / side),
    ];
  });
}

const ROUNDING = 1e-9;

/** True is a proof that the fleet does not fit: by some measure, the ships' area exceeds the board's. */
export function isOverfull({ width, height, groups, spare }: Packing): boolean {
  if (spare < 0 || groups.some(({ blocks }) => blocks.length === 0)) return true;
  const downFunctions = dualFeasibleFunctions(height);
  return dualFeasibleFunctions(width).some((wide) =>
    downFunctions.some((high) => {
      let area = 0;
      for (const { count, blocks } of groups) {
        area += count * Math.min(...blocks.map(({ across, down }) => wide(across) * high(down)));
      }
      return area > wide(width) * high(height) + ROUNDING;
    }),
  );
}
