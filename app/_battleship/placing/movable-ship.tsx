import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { cellName, clampToGrid, sameCell, step, type Cell, type Grid } from '@/lib/battleship/grid';
import type { Placement } from '@/lib/battleship/ship';
import type { ShipName } from '@/lib/battleship/ship-class';
import { berthOf } from '../board/berth';
import { ARROW_KEYS } from '../board/directions';
import { Silhouette } from '../board/silhouette';
import { useShipName } from '../ship-name';

/** A finger that lands on the edge of a cell wobbles across it without meaning to drag. */
const DRAG_FROM_PX = 6;

interface Props {
  readonly grid: Grid;
  readonly ship: Placement & ShipName;
  readonly isSelected: boolean;
  readonly isInConflict: boolean;
  readonly isLocked: boolean;
  readonly onSelect: () => void;
  readonly onMove: (to: Cell) => void;
  readonly onRotate: (about?: Cell) => void;
}

interface Grip {
  readonly pointer: Cell;
  readonly cell: Cell;
  readonly ship: Cell;
  readonly wasSelected: boolean;
  isDragging: boolean;
}

function cellUnder(grid: Grid, { currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Cell {
  const { left, top, width } = (currentTarget.offsetParent ?? currentTarget).getBoundingClientRect();
  const side = width / grid.width;
  return clampToGrid(grid, { x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) });
}

export function MovableShip(props: Props): ReactNode {
  const { grid, ship, isSelected, isInConflict, isLocked, onSelect, onMove, onRotate } = props;
  const t = useTranslations('placing');
  const name = useShipName()(ship);
  const grip = useRef<Grip | null>(null);

  function take(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || isLocked) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const pointer = { x: event.clientX, y: event.clientY };
    grip.current = { pointer, cell: cellUnder(grid, event), ship, wasSelected: isSelected, isDragging: false };
    onSelect();
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    const held = grip.current;
    if (!held) return;
    held.isDragging ||= Math.hypot(event.clientX - held.pointer.x, event.clientY - held.pointer.y) > DRAG_FROM_PX;
    const under = cellUnder(grid, event);
    const to = { x: held.ship.x + under.x - held.cell.x, y: held.ship.y + under.y - held.cell.y };
    if (held.isDragging && !sameCell(to, ship)) onMove(to);
  }

  function release(): void {
    if (grip.current?.wasSelected && !grip.current.isDragging) onRotate(grip.current.cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    onMove(step(ship, direction));
  }

  return (
    <button
      disabled={isLocked}
      aria-label={t('ship', { ship: name, size: ship.size, vertical: String(ship.vertical), cell: cellName(ship) })}
      aria-current={isSelected}
      style={berthOf(ship)}
      className={clsx(
        'berth rounded-md transition-[translate] duration-75 focus-visible:outline-offset-0 enabled:cursor-grab enabled:touch-none enabled:active:cursor-grabbing',
        isSelected ? 'z-3 ring-2 ring-accent-ink' : 'z-2',
        isInConflict ? 'hull-damaged bg-damage/25 *:opacity-70' : isSelected && 'bg-accent/30',
      )}
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={release}
      onLostPointerCapture={() => (grip.current = null)}
      onFocus={onSelect}
      onKeyDown={onKeyDown}
      // A click that no pointer made is Enter or the space bar.
      onClick={({ detail }) => detail === 0 && (isSelected ? onRotate() : onSelect())}
    >
      <Silhouette shipClass={ship.shipClass} size={ship.size} vertical={ship.vertical} />
    </button>
  );
}
