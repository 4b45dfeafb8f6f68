import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { aimOf } from '@/lib/battleship/arsenal/battery';
import { type Mark, markAt } from '@/lib/battleship/chart';
import { type Cell, indexOf, sameCell } from '@/lib/battleship/grid';
import { CERTAINTY } from '@/lib/battleship/review/marks';
import type { RosterShip } from '@/lib/battleship/roster';
import { covers } from '@/lib/battleship/ship';
import { Ships } from '../board/berth';
import { Footprints } from '../board/footprints';
import type { Shape } from '../board/glyph';
import { type Heat, HeatLayer } from '../board/heat';
import { type Look, Squares } from '../board/squares';
import { useShipWords } from '../ship-name';
import type { Gunnery } from './gunnery';
import type { Side } from './sides';

const CORNERS: Readonly<Partial<Record<Mark, Shape>>> = {
  miss: 'enemyMiss',
  hit: 'enemyHit',
  sunk: 'enemyHit',
  contact: 'enemyContact',
};

interface Props {
  readonly label: string;
  readonly side: Side;
  /** Given for the waters that the player can fire into. */
  readonly gunnery?: Gunnery | undefined;
  /** The player's own waters, to be shown on the same grid. */
  readonly beneath?: Side | undefined;
  /** Odds to show on the cells. */
  readonly heat?: Heat | undefined;
}

/** By the index of each cell that is known to be a certain ship's. */
function shipsOn(side: Side | undefined): Map<number, RosterShip> {
  return new Map(
    side?.roster.flatMap((ship) => (ship.cells ?? ship.hits).map((cell) => [indexOf(side.chart, cell), ship])),
  );
}

/** The layers of one side's board in play: the ships that can be seen, and the marks over them. */
export function Waters({ label, side, gunnery, beneath, heat }: Props): ReactNode {
  const t = useTranslations('board');
  const words = t.raw('marks' as never) as Record<Shape | 'unknown' | 'empty', string>;
  const { chart, roster, lastStrikes, lastAims } = side;
  const wordsFor = useShipWords();
  const [ships, shipsBeneath] = [shipsOn(side), shipsOn(beneath)];
  const pencilled = new Set(gunnery?.pencil.marks);
  const blank = words[roster.length > 0 && roster.every(({ cells }) => cells) ? 'empty' : 'unknown'];
  const volley = gunnery?.volley;
  const orders = gunnery?.fired ?? gunnery?.staging?.orders ?? [];

  function shapeOn(cell: Cell): Shape | undefined {
    const mark = markAt(chart, cell);
    if (mark !== 'unknown') return mark;
    if (gunnery?.fired && !volley && covers(orders, cell)) return 'fired';
    return pencilled.has(indexOf(chart, cell)) ? 'pencilled' : undefined;
  }

  function lookOf(cell: Cell): Look {
    const index = indexOf(chart, cell);
    const shape = shapeOn(cell);
    const order = shape === 'fired' ? undefined : orders.find((one) => sameCell(one, cell));
    const isAimedAt = Boolean((order && !volley) || (gunnery?.aim && sameCell(gunnery.aim, cell)));
    const weapon = order?.weapon && t('aimedWith', { weapon: order.weapon, direction: order.direction ?? '' });
    const corner = beneath && CORNERS[markAt(beneath.chart, cell) ?? 'unknown'];
    const ownShip = shipsBeneath.get(index);
    const said = [shape && words[shape], wordsFor(ships.get(index)).ship, isAimedAt && words.aimed, weapon];
    const saidBeneath = [ownShip && t('yourShip', wordsFor(ownShip)), corner && words[corner]];
    const odds = heat && !shape && t('odds', { odds: (heat.odds[index] ?? 0) / CERTAINTY });
    const description = [said.filter(Boolean).join(', ') || blank, ...[odds, ...saidBeneath].filter(Boolean)].join(
      ', ',
    );
    const isFresh = covers(lastStrikes, cell);
    return { description, shape, corner, isAimedAt, isFresh, isLastShot: isFresh && lastAims.length === 0 };
  }

  return (
    <>
      {beneath && <Ships roster={beneath.roster} isFaint />}
      {heat && <HeatLayer chart={chart} heat={heat} />}
      <Ships roster={roster} isFaint={Boolean(heat) && !gunnery} />
      <Squares
        grid={chart}
        label={label}
        lookOf={lookOf}
        onPick={gunnery?.pick}
        onPencil={gunnery?.pencil.toggle}
        onPoint={volley?.point}
      />
      <Footprints grid={chart} aims={orders.length > 0 ? [] : lastAims} tense="past" />
      {volley && <Footprints grid={chart} aims={orders.map(aimOf)} tense="aimed" />}
      {volley?.preview && gunnery?.isDue && !gunnery.isPencilling && (
        <Footprints grid={chart} aims={[volley.preview]} tense="preview" />
      )}
    </>
  );
}
