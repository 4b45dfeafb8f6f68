import { type KeyboardEvent, memo, type ReactNode, type SyntheticEvent, useRef } from 'react';
import { range } from '@/lib/arrays';
import { type Cell, cellAt, cellName, clampToGrid, type Grid, indexOf, step } from '@/lib/battleship/grid';
import { isLetter, moveTabStop } from '../../_browser/keyboard';
import { ARROW_KEYS } from './board';
import { Glyph, type Shape } from './glyph';

/** Plain values only, so that a square is drawn again only when it has changed. */
export interface CellAppearance {
  /** What a screen reader says after the cell's name. */
  readonly description: string;
  readonly shape?: Shape | undefined;
  /** A small mark in the corner, for what the enemy's fire did on a shared grid. */
  readonly corner?: Shape | undefined;
  /** In how many milliseconds its mark is to be seen, while the fire that made it is being shown. */
  readonly revealAt?: number | undefined;
  readonly isLastShot?: boolean;
  readonly isAimedAt?: boolean;
}

interface SquareProps extends CellAppearance {
  readonly index: number;
  readonly name: string;
}

const Square = memo(function Square(props: SquareProps): ReactNode {
  const { index, name, description, shape, corner, revealAt, isLastShot, isAimedAt } = props;
  return (
    <div
      role="gridcell"
      className="square"
      aria-label={`${name}, ${description}`}
      tabIndex={index === 0 ? 0 : -1}
      data-index={index}
      data-mark={shape ?? 'unknown'}
    >
      {shape && <Glyph key={shape} shape={shape} revealAt={revealAt} />}
      {corner && <Glyph shape={corner} />}
      {isLastShot && <Glyph shape="last" revealAt={revealAt} />}
      {isAimedAt && <Glyph shape="aimed" />}
    </div>
  );
});

interface RowProps extends Pick<Props, 'appearanceOf'> {
  readonly y: number;
  readonly width: number;
  /** The column that is aimed at, or -1. */
  readonly aim: number;
}

/** Aiming draws two rows again at most. */
const Row = memo(function Row({ y, width, appearanceOf, aim }: RowProps): ReactNode {
  return (
    <div role="row" className="flex h-(--cell) [contain:size_layout_style]">
      {range(width).map((x) => (
        <Square
          key={x}
          index={y * width + x}
          name={cellName({ x, y })}

          {...appearanceOf({ x, y }, x === aim)}
        />
      ))}
    </div>
  );
});

interface Props {
  readonly grid: Grid;
  readonly label: string;
  readonly appearanceOf: (cell: Cell, isAim: boolean) => CellAppearance;
  readonly aim?: Cell | null | undefined;
  /** A click, a tap, Enter or the space bar. */
  readonly onPick?: (cell: Cell, byTouch: boolean) => void;
  /** A right click, a long press or P. */
  readonly onPencil?: (cell: Cell) => void;
  /** The cell that the mouse or the arrow keys have come to, or null once they have left. */
  readonly onPoint?: (cell: Cell | null) => void;
}

/** The cells of a board, as a grid that pointer, keyboard and screen reader can all work. */
export function Squares({ grid, label, appearanceOf, aim, onPick, onPencil, onPoint }: Props): ReactNode {
  const byTouch = useRef(false);

  function cellOf({ target }: SyntheticEvent): Cell | null {
    const index = (target as HTMLElement).dataset.index;
    return index === undefined ? null : cellAt(grid, Number(index));
  }

  function destination({ key }: KeyboardEvent, from: Cell): Cell | undefined {
    if (key === 'Home' || key === 'End') return { x: key === 'Home' ? 0 : grid.width - 1, y: from.y };
    const direction = ARROW_KEYS[key];
    return direction && clampToGrid(grid, step(from, direction));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const cell = cellOf(event);
    if (!cell) return;
    const next = destination(event, cell);
    if (next) event.currentTarget.querySelector<HTMLElement>(`[data-index="${indexOf(grid, next)}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onPick?.(cell, false);
    else if (isLetter(event, 'p')) onPencil?.(cell);
    else return;
    event.preventDefault();
  }

  return (
    <div
      role="grid"
      aria-label={label}
      aria-readonly={!onPick}
      onKeyDown={onKeyDown}
      onFocus={(event) => {
        moveTabStop(event);
        if (event.target.matches(':focus-visible')) onPoint?.(cellOf(event));
      }}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onPoint?.(null)}
      onPointerOver={(event) => event.pointerType !== 'touch' && onPoint?.(cellOf(event))}
      onPointerLeave={() => onPoint?.(null)}
      onPointerDown={({ pointerType }) => (byTouch.current = pointerType === 'touch')}
      onClick={(event) => {
        const cell = cellOf(event);
        if (cell) onPick?.(cell, byTouch.current);
      }}
      onContextMenu={(event) => {
        const cell = cellOf(event);
        if (!cell || !onPencil) return;
        event.preventDefault();
        onPencil(cell);
      }}
    >
      {range(grid.height).map((y) => (
        <Row key={y} y={y} width={grid.width} appearanceOf={appearanceOf} aim={aim?.y === y ? aim.x : -1} />
      ))}
    </div>
  );
}
