import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { conflictsIn } from '@/lib/battleship/fleet';
import { mirrored, moved, rotated } from '@/lib/battleship/fleet-editing';
import { type Cell, step } from '@/lib/battleship/grid';
import { nameShips, type ShipName } from '@/lib/battleship/roster';
import type { BoardRules } from '@/lib/battleship/ruleset';
import { kindOf, type Pose, shipAt } from '@/lib/battleship/ship';
import { isLetter, useKeys } from '../../_browser/keyboard';
import { useShipName } from '../ship-name';

export interface NamedPose extends ShipName {
  readonly pose: Pose;
}

export interface Arrangement {
  readonly ships: readonly NamedPose[];
  readonly selected: number | null;
  /** The ships that overlap or touch another, by their places in `ships`. */
  readonly inConflict: readonly number[];
  /** Why the last step could not be taken, or why the fleet cannot stay as it is. */
  readonly objection: string | null;
  readonly select: (index: number | null) => void;
  readonly moveTo: (cell: Cell) => void;
  readonly nudge: (direction: Cell) => void;
  readonly rotate: (about?: Cell) => void;
  readonly mirror: () => void;
}

/** Moving and turning the selected ship. Ships may lie in conflict for a while, on the way to somewhere else. */
export function useArrangement(
  rules: BoardRules,
  placements: readonly Pose[],
  onChange: (ships: Pose[]) => void,
): Arrangement {
  const t = useTranslations('placing');
  const nameOf = useShipName();
  const [selected, setSelected] = useState<number | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const ships = nameShips(placements.map((pose) => ({ pose, kind: kindOf(pose) })));
  const names = ships.map(nameOf);
  const conflicts = conflictsIn(placements.map(shipAt), rules.spacing);

  function change(edit: (ship: Pose) => Pose | null): void {
    const ship = selected === null ? undefined : placements[selected];
    if (selected === null || !ship) return setRefusal(t('selectFirst'));
    const edited = edit(ship);
    setRefusal(edited ? null : t('tooLongToTurn', { ship: names[selected] ?? '' }));
    if (edited) onChange(placements.with(selected, edited));
  }

  const rotate = (about?: Cell): void => change((ship) => rotated(rules, ship, about));
  const mirror = (): void => change((ship) => mirrored(rules, ship));

  useKeys((event) => {
    if (selected === null) return;
    if (isLetter(event, 'r')) rotate();
    if (isLetter(event, 'm')) mirror();
    if (event.key === 'Escape') setSelected(null);
  });

  const conflict = conflicts.find(({ between }) => between.includes(selected ?? -1)) ?? conflicts[0];
  const [first = '', second = ''] = conflict?.between.map((index) => names[index]) ?? [];
  return {
    ships,
    selected,
    inConflict: conflicts.flatMap(({ between }) => between),
    objection: refusal ?? (conflict ? t(conflict.code, { first, second }) : null),
    select(index) {
      setSelected(index);
      setRefusal(null);
    },
    moveTo: (cell) => change((ship) => moved(rules, ship, cell)),
    nudge: (direction) => change((ship) => moved(rules, ship, step(ship, direction))),
    rotate,
    mirror,
  };
}
