import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { ARROW_KEYS } from '../board/keys';
import { clampToGrid, sameCell, step, type Cell, type Grid } from '@/lib/battleship/grid';
import { cellBoxStyle } from '../board/berth';
import { Silhouette, orientationOf } from '../board/silhouette';
import { useShipName } from '../ship-name';
import { boxAround, shipAt } from '@/lib/battleship/ship';
import type { NamedPose } from './arrangement';
import { usePlacementLabel } from './lie';

/** A finger that lands on the edge of a cell wobbles across it without meaning to drag. */
const DRAG_FROM_PX = 6;

interface Props {
  readonly grid: Grid;
  readonly ship: NamedPose;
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
  const { pose } = ship;
  const lie = usePlacementLabel()(pose);
  const cells = shipAt(pose);
  const { width, height } = boxAround(cells);
  const grip = useRef<Grip | null>(null);

  function take(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || isLocked) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const pointer = { x: event.clientX, y: event.clientY };
    grip.current = { pointer, cell: cellUnder(grid, event), ship: pose, wasSelected: isSelected, isDragging: false };
    onSelect();
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    const held = grip.current;
    if (!held) return;
    held.isDragging ||= Math.hypot(event.clientX - held.pointer.x, event.clientY - held.pointer.y) > DRAG_FROM_PX;
    const under = cellUnder(grid, event);
    const to = { x: held.ship.x + under.x - held.cell.x, y: held.ship.y + under.y - held.cell.y };
    if (held.isDragging && !sameCell(to, pose)) onMove(to);
  }

  function release(): void {
    if (grip.current?.wasSelected && !grip.current.isDragging) onRotate(grip.current.cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    onMove(step(pose, direction));
  }

  return (
    <button
      disabled={isLocked}
      aria-label={t('ship', { ship: name, size: cells.length, lie })}
      aria-current={isSelected}
      style={cellBoxStyle(cells)}
      className={clsx(
        'cell-box pointer-events-none rounded-md focus-visible:outline-offset-0 enabled:cursor-grab enabled:touch-none enabled:active:cursor-grabbing',
        isSelected ? 'z-3' : 'z-2',
        isSelected && cells.length === width * height && 'ring-2 ring-accent-ink',
        isInConflict && 'hull-damaged *:[svg]:opacity-70',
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
      {/* Only its own cells take hold of it, and not the gaps in the box around them. */}
      {cells.map((cell, index) => (
        <span
          key={index}
          className={clsx('cell-box pointer-events-auto', isInConflict ? 'bg-damage/25' : isSelected && 'bg-accent/45')}
          style={cellBoxStyle([step(cell, pose, -1)])}
        />
      ))}
      <Silhouette shipClass={ship.shipClass} {...orientationOf(pose)} />
    </button>
  );
}
