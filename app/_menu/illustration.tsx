'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Cell } from '@/lib/battleship/grid';
import { nameShips } from '@/lib/battleship/ship-class';
import { berthOf } from '../_battleship/board/berth';
import { Board } from '../_battleship/board/board';
import { Glyph, type Shape } from '../_battleship/board/glyph';
import { Silhouette } from '../_battleship/board/silhouette';

const SHIPS = nameShips([
  { x: 1, y: 1, size: 5, vertical: false },
  { x: 7, y: 2, size: 4, vertical: true },
  { x: 2, y: 6, size: 3, vertical: false },
  { x: 0, y: 3, size: 3, vertical: true },
  { x: 3, y: 3, size: 2, vertical: false },
]);

const MARKS: readonly (Cell & { shape: Shape })[] = [
  { x: 3, y: 3, shape: 'sunk' },
  { x: 4, y: 3, shape: 'sunk' },
  { x: 7, y: 3, shape: 'hit' },
  { x: 6, y: 3, shape: 'fired' },
  { x: 6, y: 0, shape: 'miss' },
  { x: 1, y: 7, shape: 'miss' },
  { x: 5, y: 5, shape: 'miss' },
  { x: 2, y: 4, shape: 'miss' },
  { x: 6, y: 7, shape: 'miss' },
];

export function Illustration(): ReactNode {
  return (
    <Board grid={{ width: 8, height: 8 }}>
      {SHIPS.map((ship, index) => (
        <div key={index} className={clsx('berth', ship.size === 2 && 'hull-sunk')} style={berthOf(ship)}>
          <Silhouette shipClass={ship.shipClass} size={ship.size} vertical={ship.vertical} />
        </div>
      ))}
      {MARKS.map(({ shape, ...cell }, index) => (
        <div key={index} className="berth" style={berthOf({ ...cell, size: 1, vertical: false })}>
          <Glyph shape={shape} />
        </div>
      ))}
    </Board>
  );
}
