'use client';

import type { ReactNode } from 'react';
import { Diagram } from '../_battleship/board/scene';

const SHIPS = [
  { x: 1, y: 1, size: 5, vertical: false },
  { x: 7, y: 2, size: 4, vertical: true },
  { x: 2, y: 6, size: 3, vertical: false },
  { x: 0, y: 3, size: 3, vertical: true },
  { x: 3, y: 3, size: 2, vertical: false },
];

const SHOTS = [
  { x: 3, y: 3 },
  { x: 2, y: 4 },
  { x: 4, y: 3 },
  { x: 7, y: 3 },
  { x: 6, y: 0 },
  { x: 1, y: 7 },
  { x: 5, y: 5 },
  { x: 6, y: 7 },
];

export function Illustration(): ReactNode {
  return (
    <Diagram
      board={{ width: 8, height: 8, spacing: 'apart' }}
      ships={SHIPS}
      fired={SHOTS.map((cell) => ({ ...cell, weapon: 'shell' }))}
      aimed={[{ x: 7, y: 4, weapon: 'shell' }]}
    />
  );
}
