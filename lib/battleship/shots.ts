import { accept, refuse, type Refusal, type Result } from '../refusal';
import { isTarget, markAt, targetsOn, type Chart } from './chart';
import type { Order } from './events';
import { countShips } from './fleet-list';
import { cellName, type Cell } from './grid';
import type { Ruleset } from './ruleset';
import { covers } from './ship';

export function refusalOfShot(target: Chart, cell: Cell): Refusal | null {
  const mark = markAt(target, cell);
  if (!mark) return refuse('off_board', { lastX: target.width - 1, lastY: target.height - 1 });
  return isTarget(mark) ? null : refuse('known_cell', { cell: cellName(cell) });
}

/** How many shots a round takes, where fleets are not bought. */
export function shotsDue({ salvo, ships }: Ruleset, own: Chart, target: Chart): number {
  return salvo ? Math.min(countShips(ships) - own.wrecks.length, targetsOn(target).length) : 1;
}

export function checkShots(due: number, target: Chart, orders: readonly Order[]): Result<Order[]> {
  if (orders.length !== due) return refuse('wrong_shot_count', { expected: due });
  for (const [index, order] of orders.entries()) {
    if (order.weapon && order.weapon !== 'shell') return refuse('shells_only');
    const refusal = refusalOfShot(target, order);
    if (refusal) return refusal;
    if (covers(orders.slice(0, index), order)) return refuse('repeated_cell', { cell: cellName(order) });
  }
  return accept(orders.map(({ x, y }) => ({ x, y })));
}
