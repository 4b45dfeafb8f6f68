import type { Cell } from '@/lib/battleship/grid';

export const DIRECTIONS = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
} as const;

export const ARROW_KEYS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowLeft: DIRECTIONS.left,
  ArrowUp: DIRECTIONS.up,
  ArrowDown: DIRECTIONS.down,
  ArrowRight: DIRECTIONS.right,
};

/** Whether this letter was pressed alone, leaving the browser its shortcuts. */
export function isLetter(
  event: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>,
  letter: string,
): boolean {
  return event.key.toLowerCase() === letter && !event.ctrlKey && !event.metaKey && !event.altKey;
}
