import type { ReactNode } from 'react';
import type { Aim, Weapon } from '@/lib/battleship/arsenal/weapons';
import { Diagram } from '../board/diagram';

const BOARD = { width: 4, height: 3, spacing: 'touching' } as const;
const SHIPS = [{ x: 2, y: 0, size: 3, vertical: true }];
const AIMS: Readonly<Record<Weapon, Aim>> = {
  shell: { weapon: 'shell', x: 2, y: 1 },
  sonar: { weapon: 'sonar', x: 1, y: 1 },
  torpedo: { weapon: 'torpedo', x: 0, y: 1, direction: 'right' },
};

/** What a weapon does to a ship, small enough for the status bar. */
export function WeaponExample({ weapon }: { weapon: Weapon }): ReactNode {
  return (
    <div className="w-16 shrink-0 max-[359px]:w-11 roomy:w-19">
      <Diagram board={BOARD} ships={SHIPS} fired={[AIMS[weapon]]} />
    </div>
  );
}
