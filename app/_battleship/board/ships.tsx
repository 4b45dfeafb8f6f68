import clsx from 'clsx';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { HULLS } from '@/lib/battleship/arsenal/hulls';
import { cellName, type Grid } from '@/lib/battleship/grid';
import { kindOfClass, type RosterShip, type ShipClass } from '@/lib/battleship/roster';
import { boxAround, type Pose, poseOf, type Ship } from '@/lib/battleship/ship';
import { awaiting } from './glyph';
import { HULL_DRAWINGS } from './hull-drawings';
import { CELL } from './ship-parts';
import { STRAIGHT_DRAWINGS } from './straight-drawings';

const DRAWINGS = { ...STRAIGHT_DRAWINGS, ...HULL_DRAWINGS };

interface Orientation {
  readonly turns?: number;
  readonly mirrored?: boolean;
}

/** Upright, a straight ship's bow points up. */
export function orientationOf(pose: Pose): Orientation {
  return 'hull' in pose ? { turns: pose.turns, mirrored: pose.mirrored } : { turns: pose.vertical ? 3 : 0 };
}

function boxOf(shipClass: ShipClass): Grid {
  const kind = kindOfClass(shipClass);
  return typeof kind === 'number' ? { width: kind, height: 1 } : boxAround(HULLS[kind].cells);
}

/** A ship from above, filling the box that it is given. */
export const Silhouette = memo(function Silhouette(props: Orientation & { shipClass: ShipClass }): ReactNode {
  const { shipClass, turns = 0, mirrored = false } = props;
  const box = boxOf(shipClass);
  const [length, beam] = [box.width * CELL, box.height * CELL];
  const [across, down] = turns % 2 === 0 ? [length, beam] : [beam, length];
  return (
    <svg aria-hidden viewBox={`${-across / 2} ${-down / 2} ${across} ${down}`} className="relative block size-full">
      <g
        transform={`rotate(${turns * 90}) scale(${mirrored ? -1 : 1} 1) translate(${-length / 2} ${(CELL - beam) / 2})`}
      >
        {DRAWINGS[shipClass]}
      </g>
    </svg>
  );
});

interface IconProps {
  readonly shipClass: ShipClass;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A ship off the board. The variable `--scale` gives the length of one of its cells. */
export function ShipIcon({ shipClass, className, children }: IconProps): ReactNode {
  const { width, height } = boxOf(shipClass);
  return (
    <span
      className={clsx('relative block max-w-full', className)}
      style={{ width: `calc(var(--scale) * ${width})`, aspectRatio: width / height }}
    >
      <Silhouette shipClass={shipClass} />
      {children}
    </span>
  );
}

/** The style that lays an element of class `cell-box` over the box around these cells. */
export function cellBoxStyle(cells: Ship): CSSProperties {
  const { x, y, width, height } = boxAround(cells);
  return { '--x': x, '--y': y, '--across': width, '--down': height };
}

interface ShipsProps {
  readonly roster: readonly RosterShip[];
  readonly isFaint?: boolean;
  /** By a cell's name, in how many milliseconds the wreck on it is to be seen. */
  readonly reveals?: ReadonlyMap<string, number>;
}

/** Those of a side's ships that can be seen. */
export const Ships = memo(function Ships({ roster, isFaint = false, reveals }: ShipsProps): ReactNode {
  return roster.map(({ cells, kind, shipClass, state }) => {
    if (!cells?.[0]) return null;
    const isWreck = state === 'sunk';
    return (
      <div
        key={cells.map(cellName).join()}
        className={clsx('cell-box', isWreck ? 'hull-sunk' : isFaint && 'opacity-35')}
        style={cellBoxStyle(cells)}
      >
        <div className="size-full" {...awaiting(isWreck ? reveals?.get(cellName(cells[0])) : undefined)}>
          <Silhouette shipClass={shipClass} {...orientationOf(poseOf(cells, kind))} />
        </div>
      </div>
    );
  });
});
