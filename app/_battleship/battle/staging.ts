import { type Chart, targetsOn } from '@/lib/battleship/chart';
import type { Order } from '@/lib/battleship/events';
import { type Cell, sameCell } from '@/lib/battleship/grid';
import { covers } from '@/lib/battleship/ship';
import { refusalOfShot, shotsDue } from '@/lib/battleship/shots';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { shuffled } from '@/lib/random';
import type { Refusal } from '@/lib/refusal';
import { useKeyedState } from '../../_browser/lapsing';

/** Orders that are gathered one by one, to be fired together. */
export interface PendingOrders {
  readonly orders: readonly Order[];
  /** How many the round can take. */
  readonly most: number;
  readonly canFire: boolean;
  readonly lay: (cell: Cell) => Refusal | null;
  readonly undo: () => void;
  /** What to fire when time is about to run out, counting a cell that was only pointed at. Empty if nothing was aimed. */
  readonly completed: (pointed: Cell | null) => readonly Order[];
}

/** A second tap takes a shot back. Once all are aimed, a new cell takes the last one's place. */
export function useSalvo({ ruleset, round }: BattleshipView, own: Chart, target: Chart): PendingOrders | null {
  const [held, hold] = useKeyedState<readonly Cell[]>(round);
  if (!ruleset.salvo) return null;
  const orders = held ?? [];
  const most = shotsDue(ruleset, own, target);

  function lay(cell: Cell): Refusal | null {
    const refusal = refusalOfShot(target, cell);
    if (covers(orders, cell)) hold(orders.filter((other) => !sameCell(other, cell)));
    else if (!refusal) hold([...orders.slice(0, most - 1), cell]);
    return refusal;
  }

  function completed(pointed: Cell | null): readonly Cell[] {
    const aimed =
      pointed && !covers(orders, pointed) && !refusalOfShot(target, pointed) ? [...orders, pointed] : orders;
    const others = shuffled(Math.random, targetsOn(target)).filter((cell) => !covers(aimed, cell));
    return aimed.length > 0 ? [...aimed, ...others].slice(0, most) : [];
  }

  return { orders, most, canFire: orders.length === most, lay, completed, undo: () => hold(orders.slice(0, -1)) };
}
