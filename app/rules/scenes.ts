import type { Aim } from '@/lib/battleship/arsenal/footprint';
import type { Weapon } from '@/lib/battleship/arsenal/hulls';
import type { Pose } from '@/lib/battleship/ship';
import type { DiagramProps } from '../_battleship/board/scene';

const sea = { width: 7, height: 5, spacing: 'apart' } as const;
const across = (x: number, y: number, size: number): Pose => ({ x, y, size, vertical: false });
const down = (x: number, y: number, size: number): Pose => ({ x, y, size, vertical: true });
const shell = (x: number, y: number): Aim => ({ weapon: 'shell', x, y });

const ships = [across(1, 1, 2), down(5, 1, 3)];
const hulls: Pose[] = [
  { hull: 'corsair', x: 2, y: 1, turns: 0, mirrored: false },
  { hull: 'cutter', x: 6, y: 2, turns: 1, mirrored: false },
];

export const DIAGRAMS = {
  shots: { board: sea, ships, fired: [shell(3, 3), shell(5, 2), shell(0, 4)] },
  apart: { board: sea, ships, fired: [shell(1, 1), shell(2, 1)] },
  touching: {
    board: { ...sea, spacing: 'touching' },
    ships: [across(1, 1, 2), down(3, 1, 3)],
    fired: [shell(1, 1), shell(2, 1)],
  },
  salvo: { board: sea, ships: [], aimed: [shell(1, 1), shell(3, 2), shell(5, 3)] },
  namesHits: { board: sea, ships: [across(1, 2, 5)], fired: [shell(3, 2)] },
  long: { board: sea, ships: [across(0, 1, 7), across(1, 3, 5)] },
  tiny: { board: sea, ships: [across(1, 1, 1), across(5, 2, 1), across(2, 4, 1)] },
} satisfies Record<string, DiagramProps>;

export const WEAPON_DIAGRAMS: Readonly<Record<Weapon, DiagramProps>> = {
  shell: { board: sea, ships: hulls, fired: [shell(3, 1)] },
  sonar: { board: sea, ships: hulls, fired: [{ weapon: 'sonar', x: 2, y: 1 }] },
  torpedo: { board: sea, ships: hulls, fired: [{ weapon: 'torpedo', x: 1, y: 2, direction: 'right' }] },
};
