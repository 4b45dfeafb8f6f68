import { useTranslations } from 'next-intl';
import { type CSSProperties, memo, type ReactNode, useEffect, useRef } from 'react';
import { type Aim, footprintOf } from '@/lib/battleship/arsenal/weapons';
import type { Strike } from '@/lib/battleship/events';
import { type Cell, cellName, DIRECTION_NAMES, type Grid, sameCell } from '@/lib/battleship/grid';
import { type RosterShip, shipAmong } from '@/lib/battleship/roster';
import { boxAround, poseOf } from '@/lib/battleship/ship';
import { isDamage } from '@/lib/battleship/shots';
import { prefersStillness } from '../../_browser/motion';
import { Glyph, WeaponSign } from '../board/glyph';
import { cellBoxStyle, orientationOf, Silhouette } from '../board/ships';
import { useShipWords } from '../ship-name';
import { SINKING_MS, type Timed, type Volley } from './volleys';

function timedBox(cells: readonly Cell[], at: number): CSSProperties {
  return { ...cellBoxStyle(cells), '--at': `${at}ms` };
}

function Launch({ grid, launch }: { grid: Grid; launch: Timed<Aim> }): ReactNode {
  const run = {
    '--heading': `${DIRECTION_NAMES.indexOf(launch.direction ?? 'right') * 90}deg`,
    '--run': footprintOf(grid, launch).length,
  };
  return (
    <div className="cell-box" data-effect={launch.weapon} style={{ ...timedBox([launch], launch.at), ...run }}>
      <i>{launch.weapon === 'torpedo' && <WeaponSign weapon="torpedo" />}</i>
    </div>
  );
}

function Impact({ impact }: { impact: Timed<Strike> }): ReactNode {
  if (impact.result === 'water') return null;
  return (
    <div
      className="cell-box"
      data-effect={isDamage(impact) ? 'hit' : impact.result}
      style={timedBox([impact], impact.at)}
    >
      <i>{impact.result !== 'contact' && <Glyph shape={isDamage(impact) ? 'burst' : 'spray'} />}</i>
    </div>
  );
}

interface Props {
  readonly grid: Grid;
  readonly roster: readonly RosterShip[];
  readonly volleys: readonly Volley[];
  /** Whether these are the viewer's own ships. */
  readonly isOwn?: boolean | undefined;
}

interface SinkingProps extends Pick<Props, 'grid' | 'isOwn'> {
  readonly ship: RosterShip;
  readonly volley: Volley;
  readonly at: number;
}

/** The ship appears whole and on fire, lists, and gives way to the wreck that the board draws beneath it. */
function Sinking({ grid, ship, volley, at, isOwn }: SinkingProps): ReactNode {
  const t = useTranslations('battle');
  const words = useShipWords()(ship);
  const cells = ship.cells ?? [];
  const { x, y, width, height } = boxAround(cells);
  const alightAt = (cell: Cell): number => volley.impacts.find((impact) => sameCell(impact, cell))?.at ?? -SINKING_MS;
  const hasRoomAbove = y >= grid.height - y - height;
  return (
    <>
      <div className="cell-box" data-effect="sinking" style={timedBox(cells, at)}>
        <i>
          <Silhouette shipClass={ship.shipClass} {...orientationOf(poseOf(cells, ship.kind))} />
        </i>
      </div>
      {cells.map((cell) => (
        <div
          key={cellName(cell)}
          className="cell-box"
          data-effect="fire"
          style={{ ...timedBox([cell], alightAt(cell)), '--until': `${at}ms` }}
        >
          <i>
            <Glyph shape={isOwn ? 'damage' : 'hit'} />
          </i>
        </div>
      ))}
      <p
        data-effect="name"
        style={{
          '--at': `${at}ms`,
          '--along': `${(100 * (x + width / 2)) / grid.width}%`,
          [hasRoomAbove ? 'bottom' : 'top']:
            `min(80%, ${(100 * (hasRoomAbove ? grid.height - y : y + height)) / grid.height}%)`,
        }}
      >
        {t('sinking', words)}
      </p>
    </>
  );
}

const SHAKE_PX = [0, -5, 5, -4, 3, -2, 1, 0, 0, 0, 0, 0];
const ALARM_MS = 1_000;
/** A phone's small board comes forward by this much. */
const SMALL_BOARD_SCALE = 1.4;

/** Shakes the board that it is on, and flashes its edge. */
function Alarm({ at }: { at: number }): ReactNode {
  const edge = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const board = edge.current?.closest('.board');
    if (!board || prefersStillness()) return;
    const larger = getComputedStyle(board).pointerEvents === 'none' ? SMALL_BOARD_SCALE : 1;
    const shaking = board.animate(
      { translate: SHAKE_PX.map((offset) => `${offset}px`), scale: [1, ...Array<number>(7).fill(larger), 1] },
      { delay: at, duration: ALARM_MS },
    );
    return () => shaking.cancel();
  }, [at]);
  return <div ref={edge} data-effect="alarm" style={{ '--at': `${at}ms` }} />;
}

const VolleyEffects = memo(function VolleyEffects({
  volley,
  ...board
}: Omit<Props, 'volleys'> & { volley: Volley }): ReactNode {
  const firstDamage = volley.impacts.find(isDamage);
  return (
    <div aria-hidden className="effects" data-incoming={board.isOwn}>
      {volley.impacts.map((impact) => {
        const ship = impact.result === 'sink' && shipAmong(board.roster, impact);
        return ship && <Sinking key={cellName(impact)} {...board} ship={ship} volley={volley} at={impact.at} />;
      })}
      {volley.launches.map((launch, index) => (
        <Launch key={index} grid={board.grid} launch={launch} />
      ))}
      {volley.impacts.map((impact) => (
        <Impact key={cellName(impact)} impact={impact} />
      ))}
      {board.isOwn && firstDamage && <Alarm at={firstDamage.at} />}
    </div>
  );
});

/** A layer of the board on which fire is seen to land. It takes no taps. */
export function Effects({ volleys, ...board }: Props): ReactNode {
  return volleys.map((volley) => <VolleyEffects key={volley.round} volley={volley} {...board} />);
}
