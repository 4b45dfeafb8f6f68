import { type Aimed, FLEET, SIDE } from '../speed/client';

/** The least that Battleship with simultaneous rounds needs. A sea's cells are 0 for water, 1 ship, 2 miss and 3 hit. */
export interface Battle {
  round: number;
  seas: number[][];
  aims: (number | null)[];
}

export function newBattle(): Battle {
  const sea = Array<number>(SIDE * SIDE).fill(0);
  for (const { x, y, size } of FLEET) sea.fill(1, y * SIDE + x, y * SIDE + x + size);
  return { round: 1, seas: [sea, [...sea]], aims: [null, null] };
}

/** False for a shot that is not allowed. */
export function fire(battle: Battle, seat: number, { round, x, y }: Aimed): boolean {
  const cell = y * SIDE + x;
  if (round !== battle.round || battle.aims[seat] !== null || !(battle.seas[1 - seat][cell] < 2)) return false;
  battle.aims[seat] = cell;
  if (battle.aims.includes(null)) return true;
  battle.aims.forEach((aim, firer) => (battle.seas[1 - firer][aim ?? 0] += 2));
  battle.aims = [null, null];
  battle.round++;
  return true;
}
