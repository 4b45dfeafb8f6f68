import { markAt, type Chart } from '@/lib/battleship/chart';
import { indexOf, type Cell } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { tabStorage, seatKey } from '../notes';

export interface Pencil {
  /** The indexes of the cells that are pencilled as water. */
  readonly marks: readonly number[];
  readonly toggle: (cell: Cell) => void;
}

export function usePencil(view: BattleshipView, target: Chart): Pencil {
  const key = seatKey(view);
  const marks = tabStorage.use().pencilled[key] ?? [];
  function toggle(cell: Cell): void {
    if (markAt(target, cell) !== 'unknown') return;
    const index = indexOf(target, cell);
    const changed = marks.includes(index) ? marks.filter((other) => other !== index) : [...marks, index];
    tabStorage.update(({ pencilled }) => ({ pencilled: { ...pencilled, [key]: changed } }));
  }
  return { marks, toggle };
}
