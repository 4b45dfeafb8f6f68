import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { indexOf, type Grid } from '@/lib/battleship/grid';
import { shipAt } from '@/lib/battleship/ship';
import { Board } from '../board/board';
import { Squares } from '../board/squares';
import { useShipName } from '../ship-name';
import type { Arrangement } from './arrangement';
import { usePlacementLabel } from './lie';
import { MovableShip } from './movable-ship';

interface Props {
  readonly grid: Grid;
  readonly arrangement: Arrangement;
  readonly isLocked: boolean;
  readonly onCramped: (isCramped: boolean) => void;
}

export function PlacingBoard({ grid, arrangement, isLocked, onCramped }: Props): ReactNode {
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
