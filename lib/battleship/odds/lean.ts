import type { PlacementTable, KindRange } from './berths';

/**
 * One step of proportional fitting: changes the weights of a kind's placements so that its ships come to cover each cell
 * more nearly as often as `wanted` says, given that they now cover it as `actual` says. Both may be in any unit.
 */
export function ipfStep(
  table: PlacementTable,
  kind: KindRange,
  weights: Float64Array,
  wanted: Float64Array,
  actual: Float64Array,
): void {
  let total = 0;
  for (let placement = kind.from; placement < kind.to; placement++) {
    let shortfall = 1;
    for (const cell of table.cells[placement]!) if (actual[cell]! > 0) shortfall *= wanted[cell]! / actual[cell]!;
    total += weights[placement]! *= shortfall ** (1 / kind.size);
  }
  for (let placement = kind.from; placement < kind.to; placement++)
    weights[placement]! *= (kind.to - kind.from) / total;
}
