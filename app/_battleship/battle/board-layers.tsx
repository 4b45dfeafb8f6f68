import { useTranslations } from 'next-intl';
import { memo, type ReactNode, startTransition, useMemo, useOptimistic } from 'react';
import { aimOf } from '@/lib/battleship/arsenal/orders';
import { type Mark, markAt } from '@/lib/battleship/chart';
import type { Order } from '@/lib/battleship/events';
import { type Cell, cellName, indexOf, sameCell } from '@/lib/battleship/grid';
import { CERTAINTY } from '@/lib/battleship/review/scores';
import type { RosterShip } from '@/lib/battleship/roster';
import { covers } from '@/lib/battleship/ship';
import { Glyph, type Shape } from '../board/glyph';
import { AimMark, Footprints, type Heat, HeatLayer } from '../board/overlays';
import { Ships } from '../board/ships';
import { type CellAppearance, Squares } from '../board/squares';
import { Effects } from '../effects/effects';
import type { Volley } from '../effects/volleys';
import { useShipWords } from '../ship-name';
import type { SideView } from './side-view';
import type { Firing } from './use-firing';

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

interface BoardContent {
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
  readonly reveals: Volley['reveals'];
}

/** How each cell looks and is read out. The function stays the same for as long as the looks do. */
function useCellAppearance(
  { side, beneath, heat }: BoardContent,
  { orders, isFired, hasWeapons, pencilled, reveals }: PendingMarks,
): (cell: Cell, isAim: boolean) => CellAppearance {
  const t = useTranslations('board');
  const wordsFor = useShipWords();
  return useMemo(() => {
    const { chart, roster, lastStrikes, lastAims } = side;
    const [ships, shipsBeneath] = [shipsOn(side), shipsOn(beneath)];
    const blank = t(roster.length > 0 && roster.every(({ cells }) => cells) ? 'marks.empty' : 'marks.unknown');

    function shapeOn(cell: Cell): Exclude<Mark, 'unknown'> | 'fired' | 'pencilled' | undefined {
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
      return {
        description,
        shape: side.isOwn && shape === 'hit' ? 'damage' : shape,
        corner,
        isAimedAt,
        revealAt: reveals.get(cellName(cell)),
        isLastShot: lastAims.length === 0 && covers(lastStrikes, cell),
      };
    };
  }, [side, beneath, heat, orders, isFired, hasWeapons, pencilled, reveals, t, wordsFor]);
}

const NONE = [] as const;

interface Props extends BoardContent {
  readonly label: string;
  /** Given for the waters that the player can fire into. */
  readonly firing?: Firing | undefined;
  /** For waters in which a cell is chosen, and nothing is fired. */
  readonly onChoose?: ((cell: Cell) => void) | undefined;
  /** The fire that is being shown: into these waters, and into those `beneath`. */
  readonly volleys?: readonly Volley[];
  readonly volleysBeneath?: readonly Volley[];
}

/** The layers of one side's board in play: the ships that can be seen, and the marks over them. */
export const BoardLayers = memo(function Waters({
  label,
  firing,
  onChoose,
  volleys = NONE,
  volleysBeneath = NONE,
  ...marked
}: Props): ReactNode {
  const {
    side: { chart, roster, lastAims, isOwn },
    beneath,
    heat,
  } = marked;
  const arsenal = firing?.arsenal;
  const orders = firing?.fired ?? firing?.pendingOrders?.orders ?? NONE;
  const pencilled = firing?.pencil.marks.length ? firing.pencil.marks : NONE;
  const reveals = useMemo(() => new Map(volleys.flatMap((volley) => [...volley.reveals])), [volleys]);
  const appearanceOf = useCellAppearance(marked, {
    orders,
    pencilled,
    reveals,
    isFired: Boolean(firing?.fired),
    hasWeapons: Boolean(arsenal),
  });
  const [aim, showAim] = useOptimistic(firing?.aim);

  function pick(cell: Cell, byTouch: boolean): void {
    if (!firing?.wouldAim(cell, byTouch)) return firing?.pick(cell, byTouch);
    // The mark is drawn first, and the rest of the page follows.
    startTransition(() => {
      showAim(cell);
      firing.pick(cell, byTouch);
    });
  }

  return (
    <>
      {heat && <HeatLayer chart={chart} heat={heat} />}
      {beneath && <Ships roster={beneath.roster} isFaint />}
      <Ships roster={roster} isFaint={Boolean(heat) && !firing} reveals={reveals} />
      <Squares
        grid={chart}
        label={label}
        appearanceOf={appearanceOf}
        aim={firing?.aim}
        onPick={firing ? pick : onChoose}
        onPencil={firing?.pencil.toggle}
        onPoint={arsenal?.point}
      />
      <Footprints grid={chart} aims={orders.length > 0 ? [] : lastAims} tense="past" />
      <Effects grid={chart} roster={roster} volleys={volleys} isOwn={isOwn} />
      {beneath && <Effects grid={chart} roster={beneath.roster} volleys={volleysBeneath} isOwn />}
      {firing && <AimMark cell={aim} />}
      {arsenal && <Footprints grid={chart} aims={orders.map(aimOf)} tense="aimed" />}
      {arsenal?.preview && firing?.isDue && !firing.isPencilling && (
        <Footprints grid={chart} aims={[arsenal.preview]} tense="preview" />
      )}
    </>
  );
});

const SHAPES = ['miss', 'hit', 'enemyMiss', 'enemyHit'] as const satisfies Shape[];
const SONAR_SHAPES = ['contact', 'enemyContact'] as const satisfies Shape[];

/** Tells the two sides' marks apart, where they share a grid. */
export function Legend({ hasSonar }: { hasSonar: boolean }): ReactNode {
  const t = useTranslations('battle.legend');
  return (
    <ul aria-label={t('title')} className="flex flex-col gap-0.5 text-xs roomy:gap-2 roomy:pt-5 roomy:text-base">
      {[...SHAPES, ...(hasSonar ? SONAR_SHAPES : [])].map((shape) => (
        <li key={shape} className="flex items-center gap-1.5">
          <Glyph shape={shape} className="size-5 shrink-0 border border-grid bg-sea roomy:size-9" />
          {t(shape)}
        </li>
      ))}
      <li className="text-muted cramped:sr-only">{t('ships')}</li>
    </ul>
  );
}
