import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type Mark, markAt } from '@/lib/battleship/chart';
import type { Order } from '@/lib/battleship/events';
import { type Cell, indexOf, sameCell } from '@/lib/battleship/grid';
import { CERTAINTY } from '@/lib/battleship/review/marks';
import type { RosterShip } from '@/lib/battleship/roster';
import { covers } from '@/lib/battleship/ship';
import type { Shape } from '../board/glyph';
import type { Heat } from '../board/heat';
import type { CellAppearance } from '../board/squares';
import { useShipWords } from '../ship-name';
import type { SideView } from './sides';

const CORNERS: Readonly<Partial<Record<Mark, Extract<Shape, `enemy${string}`>>>> = {
  miss: 'enemyMiss',
  hit: 'enemyHit',
  sunk: 'enemyHit',
  contact: 'enemyContact',
};

function shipsOn(side: SideView | undefined): Map<number, RosterShip> {
  return new Map(
    side?.roster.flatMap((ship) => (ship.cells ?? ship.hits).map((cell) => [indexOf(side.chart, cell), ship])),
  );
}

export interface BoardContent {
  readonly side: SideView;
  /** The player's own waters, to be shown on the same grid. */
  readonly beneath?: SideView | undefined;
  /** Odds to show on the cells. */
  readonly heat?: Heat | undefined;
}

interface PendingMarks {
  readonly orders: readonly Order[];
  readonly isFired: boolean;
  readonly hasWeapons: boolean;
  readonly pencilled: readonly number[];
}

/** How each cell looks and is read out. The function stays the same for as long as the looks do. */
export function useCellAppearance(
  { side, beneath, heat }: BoardContent,
  { orders, isFired, hasWeapons, pencilled }: PendingMarks,
): (cell: Cell, isAim: boolean) => CellAppearance {
  const t = useTranslations('board');
  const wordsFor = useShipWords();
  return useMemo(() => {
    const { chart, roster, lastStrikes, lastAims } = side;
    const [ships, shipsBeneath] = [shipsOn(side), shipsOn(beneath)];
    const blank = t(roster.length > 0 && roster.every(({ cells }) => cells) ? 'marks.empty' : 'marks.unknown');

    function shapeOn(cell: Cell): Exclude<Shape, 'last'> | undefined {
      const mark = markAt(chart, cell);
      if (mark !== 'unknown') return mark;
      if (isFired && !hasWeapons && covers(orders, cell)) return 'fired';
      return pencilled.includes(indexOf(chart, cell)) ? 'pencilled' : undefined;
    }

    return (cell, isAim) => {
      const index = indexOf(chart, cell);
      const shape = shapeOn(cell);
      const order = shape === 'fired' ? undefined : orders.find((one) => sameCell(one, cell));
      const isAimedAt = Boolean(order && !hasWeapons);
      const weapon = order?.weapon && t('aimedWith', { weapon: order.weapon, direction: order.direction ?? '' });
      const corner = beneath && CORNERS[markAt(beneath.chart, cell) ?? 'unknown'];
      const ownShip = shipsBeneath.get(index);
      const said = [
        shape && t(`marks.${shape}`),
        wordsFor(ships.get(index)).ship,
        (isAim || isAimedAt) && t('marks.aimed'),
        weapon,
      ];
      const odds = heat && !shape && t('odds', { odds: (heat.odds[index] ?? 0) / CERTAINTY });
      const saidBeneath = [ownShip && t('yourShip', wordsFor(ownShip)), corner && t(`marks.${corner}`)];
      const description = [said.filter(Boolean).join(', ') || blank, odds, ...saidBeneath].filter(Boolean).join(', ');
      const isFresh = covers(lastStrikes, cell);
      return { description, shape, corner, isAimedAt, isFresh, isLastShot: isFresh && lastAims.length === 0 };
    };
  }, [side, beneath, heat, orders, isFired, hasWeapons, pencilled, t, wordsFor]);
}
