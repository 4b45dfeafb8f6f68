import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { type Cell, cellName, clampToGrid, type Grid, indexOf, sameCell, step } from '@/lib/battleship/grid';
import { boxAround, type Pose, shipAt } from '@/lib/battleship/ship';
import { ARROW_KEYS, Board } from '../board/board';
import { cellBoxStyle, orientationOf, Silhouette } from '../board/ships';
import { Squares } from '../board/squares';
import { useShipName } from '../ship-name';
import type { Arrangement, NamedPose } from './arrangement';

/** Says where a ship lies, for a screen reader. */
function usePlacementLabel(): (pose: Pose) => string {
  const t = useTranslations('placing');
  return (pose) =>
    'hull' in pose
      ? t('liesOn', { cells: shipAt(pose).map(cellName).join(' ') })
      : t('lies', { vertical: String(pose.vertical), cell: cellName(pose) });
}

/** A finger that lands on the edge of a cell wobbles across it without meaning to drag. */
const DRAG_FROM_PX = 6;

interface MovableShipProps {
  readonly grid: Grid;
  readonly ship: NamedPose;
  readonly isSelected: boolean;
  readonly isInConflict: boolean;
  readonly isLocked: boolean;
  readonly onSelect: () => void;
  readonly onMove: (to: Cell) => void;
  readonly onRotate: (about?: Cell) => void;
}

interface Drag {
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

function MovableShip(props: MovableShipProps): ReactNode {
  const { grid, ship, isSelected, isInConflict, isLocked, onSelect, onMove, onRotate } = props;
  const t = useTranslations('placing');
  const name = useShipName()(ship);
  const { pose } = ship;
  const lie = usePlacementLabel()(pose);
  const cells = shipAt(pose);
  const { width, height } = boxAround(cells);
  const dragged = useRef<Drag | null>(null);

  function take(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || isLocked) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const pointer = { x: event.clientX, y: event.clientY };
    dragged.current = { pointer, cell: cellUnder(grid, event), ship: pose, wasSelected: isSelected, isDragging: false };
    onSelect();
  }

  function drag(event: PointerEvent<HTMLElement>): void {
    const held = dragged.current;
    if (!held) return;
    held.isDragging ||= Math.hypot(event.clientX - held.pointer.x, event.clientY - held.pointer.y) > DRAG_FROM_PX;
    const under = cellUnder(grid, event);
    const to = { x: held.ship.x + under.x - held.cell.x, y: held.ship.y + under.y - held.cell.y };
    if (held.isDragging && !sameCell(to, pose)) onMove(to);
  }

  function release(): void {
    if (dragged.current?.wasSelected && !dragged.current.isDragging) onRotate(dragged.current.cell);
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
      onLostPointerCapture={() => (dragged.current = null)}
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

interface PlacingBoardProps {
  readonly grid: Grid;
  readonly arrangement: Arrangement;
  readonly isLocked: boolean;
  readonly onCramped: (isCramped: boolean) => void;
}

export function PlacingBoard({ grid, arrangement, isLocked, onCramped }: PlacingBoardProps): ReactNode {
  const t = useTranslations();
  const nameOf = useShipName();
  const lieOf = usePlacementLabel();
  const { ships, selected, inConflict } = arrangement;
  const names = new Map(ships.flatMap((ship) => shipAt(ship.pose).map((cell) => [indexOf(grid, cell), nameOf(ship)])));
  const empty = t('board.marks.empty');
  const inHand = selected === null ? undefined : ships[selected];

  return (
    <Board grid={grid} onCramped={onCramped}>
      {ships.map((ship, index) => (
        <MovableShip
          key={index}
          grid={grid}
          ship={ship}
          isSelected={index === selected}
          isInConflict={inConflict.includes(index)}
          isLocked={isLocked}
          onSelect={() => arrangement.select(index)}
          onMove={arrangement.moveTo}
          onRotate={arrangement.rotate}
        />
      ))}
      <Squares
        grid={grid}
        label={t('board.yours')}
        appearanceOf={(cell) => ({ description: names.get(indexOf(grid, cell)) ?? empty })}
        onPick={isLocked ? undefined : arrangement.moveTo}
      />
      <p aria-live="polite" className="sr-only">
        {inHand && lieOf(inHand.pose)}
      </p>
    </Board>
  );
}
