import type { Cell } from '../grid';

export const WEAPONS = ['shell', 'sonar', 'torpedo'] as const;
export type Weapon = (typeof WEAPONS)[number];

export const HULL_IDS = ['barge', 'cutter', 'monitor', 'tender', 'picket', 'raider', 'corsair', 'dart'] as const;
export type HullId = (typeof HULL_IDS)[number];

interface Hull {
  readonly weapon: Weapon;
  /** Before it is turned or mirrored. */
  readonly cells: readonly Cell[];
}

function hull(weapon: Weapon, ...rows: string[]): Hull {
  return { weapon, cells: rows.flatMap((row, y) => [...row].flatMap((part, x) => (part === '#' ? [{ x, y }] : []))) };
}

/** No two have the same shape, so a ship's cells say which hull it is. Stored games rely on that. */
export const HULLS: Readonly<Record<HullId, Hull>> = {
  barge: hull('shell', '##', '##'),
  cutter: hull('shell', '###'),
  monitor: hull('shell', '####'),
  tender: hull('sonar', '###', '.#.'),
  picket: hull('sonar', '##', '#.'),
  raider: hull('torpedo', '###', '#..'),
  corsair: hull('torpedo', '.##', '##.'),
  dart: hull('torpedo', '##'),
};
