import { type Cell, DIRECTIONS } from '@/lib/battleship/grid';

export const ARROW_KEYS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowLeft: DIRECTIONS.left,
  ArrowUp: DIRECTIONS.up,
  ArrowDown: DIRECTIONS.down,
  ArrowRight: DIRECTIONS.right,
};
