import clsx from 'clsx';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { type Aim, footprintOf } from '@/lib/battleship/arsenal/weapons';
import { type Chart, isTarget, markAt } from '@/lib/battleship/chart';
import { allCells, ALONG_AND_ACROSS, type Cell, DIRECTION_NAMES, type Grid, step } from '@/lib/battleship/grid';
import { CERTAINTY } from '@/lib/battleship/review/scores';
import { covers } from '@/lib/battleship/ship';
import { Glyph, WEAPON_SIGNS } from './glyph';
import { CELL } from './ship-parts';
import { cellBoxStyle } from './ships';

/** It is always there, as a layer of its own, so that a tap moves it and has nothing painted. */
export function AimMark({ cell }: { cell: Cell | null | undefined }): ReactNode {
  return (
    <div
      className="cell-box aim-mark"
      style={cell ? cellBoxStyle([cell]) : { ...cellBoxStyle([{ x: 0, y: 0 }]), opacity: 0 }}
    >
      <Glyph shape="aimed" />
    </div>
  );
}

/** The sides of these cells that face no other of them. */
function outlineOf(cells: readonly Cell[]): string {
  return cells
    .flatMap((cell) =>
      ALONG_AND_ACROSS.filter((side) => !covers(cells, step(cell, side))).map(({ x, y }) => {
        const start = step(cell, { x: x - y, y: y + x }, 0.5);
        return `M${start.x * CELL} ${start.y * CELL}l${y * CELL} ${-x * CELL}`;
      }),
    )
    .join('');
}

interface Props {
  readonly grid: Grid;
  readonly aims: readonly Aim[];
  /** `past`: where fire has landed. `preview`: where it would be aimed. */
  readonly tense: 'past' | 'aimed' | 'preview';
}

function Footprint({ grid, aim, tense }: Omit<Props, 'aims'> & { aim: Aim }): ReactNode {
  const cells = footprintOf(grid, aim);
  const outline = <path d={outlineOf(cells)} strokeWidth={tense === 'past' ? 0.7 : 1.2} />;
  if (tense === 'past') return outline;
  const heading = DIRECTION_NAMES.indexOf(aim.direction ?? 'right') * 90;
  return (
    <g data-weapon={aim.weapon}>
      <path
        d={cells.map(({ x, y }) => `M${(x - 0.5) * CELL} ${(y - 0.5) * CELL}h${CELL}v${CELL}h${-CELL}Z`).join('')}
        className="fill-accent/40 stroke-none"
      />
      {outline}
      <g transform={`translate(${aim.x * CELL} ${aim.y * CELL}) rotate(${heading})`} strokeWidth={1.3}>
        {WEAPON_SIGNS[aim.weapon]}
        {aim.weapon === 'torpedo' &&
          cells.slice(1).map((_, index) => <path key={index} d={`M${(index + 1) * CELL - 2}-4l4 4-4 4`} />)}
      </g>
    </g>
  );
}

function Overlay({ grid, className, ...rest }: { grid: Grid } & ComponentProps<'svg'>): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`${-CELL / 2} ${-CELL / 2} ${grid.width * CELL} ${grid.height * CELL}`}
      strokeLinecap="round"
      className={clsx('pointer-events-none absolute inset-0 z-2 size-full fill-none stroke-current', className)}
      {...rest}
    />
  );
}

/** A layer of the board that shows the cells which weapons cover. */
export function Footprints({ grid, aims, tense }: Props): ReactNode {
  if (aims.length === 0) return null;
  return (
    <Overlay
      grid={grid}
      data-tense={tense}
      className={clsx(tense === 'past' ? 'text-ink' : 'text-accent-ink', tense === 'preview' && 'opacity-60')}
    >
      {aims.map((aim, index) => (
        <Footprint key={index} grid={grid} aim={aim} tense={tense} />
      ))}
    </Overlay>
  );
}

/** A layer of the board that draws round each ship, and hides nothing beneath it. */
export function Outlines({ grid, ships }: { grid: Grid; ships: readonly (readonly Cell[])[] }): ReactNode {
  return (
    <Overlay grid={grid} className="text-ink">
      <path d={ships.map(outlineOf).join('')} strokeWidth={1.6} />
    </Overlay>
  );
}

export interface Heat {
  /** By cell, in thousandths. */
  readonly odds: readonly number[];
  readonly best: readonly Cell[];
}

/** A layer of the board with each cell's odds, as a colour and in per cent, and a ring on the best. */
export const HeatLayer = memo(function HeatLayer({
  chart,
  heat: { odds, best },
}: {
  chart: Chart;
  heat: Heat;
}): ReactNode {
  const highest = Math.max(1, ...odds);
  return (
    <div aria-hidden className="heat">
      {allCells(chart).map((cell, index) => {
        const chance = odds[index] ?? 0;
        const figure = chance > 0 && isTarget(markAt(chart, cell)) ? Math.round((100 * chance) / CERTAINTY) : undefined;
        return (
          <div
            key={index}
            data-odds={figure}
            data-best={covers(best, cell)}
            style={{ '--heat': `${Math.round(100 * (chance / highest) ** 1.5)}%` }}
          />
        );
      })}
    </div>
  );
});
