import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { HULLS } from '@/lib/battleship/arsenal/hulls';
import type { Grid } from '@/lib/battleship/grid';
import { boxAround, type Pose } from '@/lib/battleship/ship';
import { kindOfClass, type ShipClass } from '@/lib/battleship/ship-class';
import { CELL } from './fittings';
import { HULL_DRAWINGS } from './hull-drawings';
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
