import type { CSSProperties } from 'react';
import type { Placement } from '@/lib/battleship/ship';

/** The style that lays an element of class `berth` over a ship's cells. */
export function berthOf({ x, y, size, vertical }: Placement): CSSProperties {
  return { '--x': x, '--y': y, '--across': vertical ? 1 : size, '--down': vertical ? size : 1 };
}
