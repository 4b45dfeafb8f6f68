import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { range } from '@/lib/arrays';
import { type Cell, columnName, DIRECTIONS, type Grid } from '@/lib/battleship/grid';

/** The smallest target that WCAG allows. */
const SMALLEST_CELL_PX = 24;

interface Props {
  readonly grid: Grid;
  /** Whether the player's move is due on this board. */
  readonly isDue?: boolean;
  /** Enlarges the cells, keeping this one where it was on the screen. */
  readonly zoomOn?: Cell | null;
  /** Told whether the cells, unzoomed, are too small to hit with a finger. */
  readonly onCramped?: (isCramped: boolean) => void;
  /** Layers over the sea. */
  readonly children: ReactNode;
}

/** The sea with its letters and numbers, at the largest size that fits. It knows no rules. */
export function Board({ grid, isDue = false, zoomOn = null, onCramped, children }: Props): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLDivElement>(null);
  const isCramped = useRef(false);
  const { x, y } = zoomOn ?? {};

  useEffect(() => {
    if (!onCramped || !gauge.current) return;
    const observer = new ResizeObserver(([cell]) => {
      isCramped.current = cell !== undefined && cell.contentRect.width < SMALLEST_CELL_PX;
      onCramped(isCramped.current);
    });
    observer.observe(gauge.current);
    return () => observer.disconnect();
  }, [onCramped]);

  /** The tap will zoom, which effects that are still running would slow down. They end while the finger is still down. */
  function endEffects(): void {
    if (isCramped.current) for (const effect of document.getAnimations()) effect.finish();
  }

  const wasZoomed = useRef(false);
  useLayoutEffect(() => {
    const isZoomingIn = !wasZoomed.current;
    wasZoomed.current = x !== undefined;
    if (x === undefined || y === undefined || !board.current) return;
    // Once zoomed it stays still, or a second tap in the same place would land on another cell.
    if (!isZoomingIn)
      return void board.current
        .querySelector(`[data-index="${y * grid.width + x}"]`)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = board.current;
    board.current.scrollTo(
      ((scrollWidth - clientWidth) * x) / (grid.width - 1),
      ((scrollHeight - clientHeight) * y) / (grid.height - 1),
    );
  }, [x, y, grid.width, grid.height]);

  return (
    <div className="@container">
      <div
        ref={board}
        className="board"
        onPointerDown={endEffects}
        data-due={isDue}
        data-zoomed={zoomOn !== null}
        style={{ '--columns': grid.width, '--rows': grid.height }}
      >
        <div ref={gauge} className="absolute h-px w-(--fit)" />
        <div className="board-chart">
          <div aria-hidden className="board-labels top-0 left-0 z-4" />
          <div aria-hidden className="board-labels top-0 auto-cols-(--cell) grid-flow-col auto-rows-[100%]">
            {range(grid.width).map((column) => (
              <span key={column}>{columnName(column)}</span>
            ))}
          </div>
          <div aria-hidden className="board-labels left-0">
            {range(grid.height).map((row) => (
              <span key={row}>{row + 1}</span>
            ))}
          </div>
          <div className="board-sea">{children}</div>
        </div>
      </div>
    </div>
  );
}

export const ARROW_KEYS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowLeft: DIRECTIONS.left,
  ArrowUp: DIRECTIONS.up,
  ArrowDown: DIRECTIONS.down,
  ArrowRight: DIRECTIONS.right,
};

const ARROWS = [
  { name: 'left', Icon: ArrowLeft },
  { name: 'up', Icon: ArrowUp },
  { name: 'down', Icon: ArrowDown },
  { name: 'right', Icon: ArrowRight },
] as const;

/** For boards whose cells are too small for a finger. */
export function Arrows({ onStep }: { onStep: (direction: Cell) => void }): ReactNode {
  const t = useTranslations('board');
  return ARROWS.map(({ name, Icon }) => (
    <button
      key={name}
      className="button button-icon min-w-8 shrink"
      aria-label={t(name)}
      onClick={() => onStep(DIRECTIONS[name])}
    >
      <Icon />
    </button>
  ));
}
