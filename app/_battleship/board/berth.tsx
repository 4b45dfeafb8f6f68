import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { boxAround, shipAt, type Pose, type Ship } from '@/lib/battleship/ship';
import type { ShipClass } from '@/lib/battleship/ship-class';
import { lieOf, Silhouette } from './silhouette';

/** The style that lays an element of class `berth` over the box around these cells. */
export function berthOf(cells: Ship): CSSProperties {
  const { x, y, width, height } = boxAround(cells);
  return { '--x': x, '--y': y, '--across': width, '--down': height };
}

interface Props {
  readonly pose: Pose;
  readonly shipClass: ShipClass;
  readonly isSunk: boolean;
  readonly isFaint?: boolean;
}

export function BerthedShip({ pose, shipClass, isSunk, isFaint = false }: Props): ReactNode {
  return (
    <div className={clsx('berth', isSunk && 'hull-sunk', isFaint && 'opacity-40')} style={berthOf(shipAt(pose))}>
      <Silhouette shipClass={shipClass} {...lieOf(pose)} />
    </div>
  );
}
