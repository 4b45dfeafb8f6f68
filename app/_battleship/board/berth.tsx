import clsx from 'clsx';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import { poseOf } from '@/lib/battleship/pose';
import type { RosterShip } from '@/lib/battleship/roster';
import { boxAround, type Ship } from '@/lib/battleship/ship';
import { orientationOf, Silhouette } from './silhouette';

/** The style that lays an element of class `cell-box` over the box around these cells. */
export function cellBoxStyle(cells: Ship): CSSProperties {
  const { x, y, width, height } = boxAround(cells);
  return { '--x': x, '--y': y, '--across': width, '--down': height };
}

/** Those of a side's ships that can be seen. */
export const Ships = memo(function Ships({
  roster,
  isFaint = false,
}: {
  roster: readonly RosterShip[];
  isFaint?: boolean;
}): ReactNode {
  return roster.map(
    ({ cells, kind, shipClass, state }) =>
      cells && (
        <div
          key={cells.map(cellName).join()}
          className={clsx('cell-box', state === 'sunk' && 'hull-sunk', isFaint && state !== 'sunk' && 'opacity-35')}
          style={cellBoxStyle(cells)}
        >
          <Silhouette shipClass={shipClass} {...orientationOf(poseOf(cells, kind))} />
        </div>
      ),
  );
});
