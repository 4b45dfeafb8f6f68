import type { Berths, Kind } from './berths';

/**
 * One step of proportional fitting: changes the weights of a kind's berths so that its ships come to cover each cell
 * more nearly as often as `wanted` says, given that they now cover it as `actual` says. Both may be in any unit.
 */
export function lean(
  berths: Berths,
  kind: Kind,
  weights: Float64Array,
  wanted: Float64Array,
  actual: Float64Array,
): void {
  let total = 0;
  for (let berth = kind.from; berth < kind.to; berth++) {
    let shortfall = 1;
    for (const cell of berths.cells[berth]!) if (actual[cell]! > 0) shortfall *= wanted[cell]! / actual[cell]!;
    total += weights[berth]! *= shortfall ** (1 / kind.size);
  }
  for (let berth = kind.from; berth < kind.to; berth++) weights[berth]! *= (kind.to - kind.from) / total;
}
