import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { markAt } from '@/lib/battleship/chart';
import { indexOf, sameCell, type Cell } from '@/lib/battleship/grid';
import { placementOf } from '@/lib/battleship/ship';
import { berthOf } from '../board/berth';
import type { Shape } from '../board/glyph';
import { Silhouette } from '../board/silhouette';
import { Squares, type Look } from '../board/squares';
import { useShipName } from '../ship-name';
import type { Gunnery } from './gunnery';
import type { Side } from './sides';

interface Props {
  readonly label: string;
  readonly side: Side;
  /** Given for the waters that the player can fire into. */
  readonly gunnery?: Gunnery | undefined;
}

/** The layers of one side's board in play: the ships that can be seen, and the marks over them. */
export function Waters({ label, side: { chart, roster, lastStrikes }, gunnery }: Props): ReactNode {
  const words = useTranslations('board').raw('marks' as never) as Record<Shape | 'unknown' | 'empty', string>;
  const nameOf = useShipName();
  const seen = roster.flatMap((ship) => (ship.cells ? [{ ...ship, cells: ship.cells, name: nameOf(ship) }] : []));
  const names = new Map(seen.flatMap(({ cells, name }) => cells.map((cell) => [indexOf(chart, cell), name])));
  const pencilled = new Set(gunnery?.pencilled);

  function shapeOn(cell: Cell): Shape | undefined {
    const mark = markAt(chart, cell);
    if (mark !== 'unknown') return mark;
    if (gunnery?.fired && sameCell(gunnery.fired, cell)) return 'fired';
    return pencilled.has(indexOf(chart, cell)) ? 'pencilled' : undefined;
  }

  function lookOf(cell: Cell): Look {
    const shape = shapeOn(cell);
    const isAimedAt = Boolean(gunnery?.aim && sameCell(gunnery.aim, cell));
    const said = [shape && words[shape], names.get(indexOf(chart, cell)), isAimedAt && words.aimed].filter(Boolean);
    const description = said.join(', ') || words[seen.length === roster.length ? 'empty' : 'unknown'];
    return { description, shape, isAimedAt, isLastShot: lastStrikes.some((strike) => sameCell(strike, cell)) };
  }

  return (
    <>
      {seen.map(({ cells, shipClass, size, state }) => {
        const placement = placementOf(cells);
        return (
          <div
            key={indexOf(chart, placement)}
            className={clsx('berth', state === 'sunk' && 'hull-sunk')}
            style={berthOf(placement)}
          >
            <Silhouette shipClass={shipClass} size={size} vertical={placement.vertical} />
          </div>
        );
      })}
      <Squares grid={chart} label={label} lookOf={lookOf} onPick={gunnery?.pick} onPencil={gunnery?.pencil} />
    </>
  );
}
