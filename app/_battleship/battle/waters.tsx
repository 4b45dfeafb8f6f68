import { memo, type ReactNode, startTransition, useOptimistic } from 'react';
import { aimOf } from '@/lib/battleship/arsenal/battery';
import type { Cell } from '@/lib/battleship/grid';
import { AimMark } from '../board/aim-mark';
import { Ships } from '../board/berth';
import { Footprints } from '../board/footprints';
import { HeatLayer } from '../board/heat';
import { Squares } from '../board/squares';
import type { Firing } from './gunnery';
import { type BoardContent, useCellAppearance } from './looks';

const NONE = [] as const;

interface Props extends BoardContent {
  readonly label: string;
  /** Given for the waters that the player can fire into. */
  readonly firing?: Firing | undefined;
}

/** The layers of one side's board in play: the ships that can be seen, and the marks over them. */
export const BoardLayers = memo(function Waters({ label, firing, ...marked }: Props): ReactNode {
  const {
    side: { chart, roster, lastAims },
    beneath,
    heat,
  } = marked;
  const arsenal = firing?.arsenal;
  const orders = firing?.fired ?? firing?.pendingOrders?.orders ?? NONE;
  const pencilled = firing?.pencil.marks.length ? firing.pencil.marks : NONE;
  const appearanceOf = useCellAppearance(marked, {
    orders,
    pencilled,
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
      <Ships roster={roster} isFaint={Boolean(heat) && !firing} />
      <Squares
        grid={chart}
        label={label}
        appearanceOf={appearanceOf}
        aim={firing?.aim}
        onPick={firing && pick}
        onPencil={firing?.pencil.toggle}
        onPoint={arsenal?.point}
      />
      <Footprints grid={chart} aims={orders.length > 0 ? [] : lastAims} tense="past" />
      {firing && <AimMark cell={aim} />}
      {arsenal && <Footprints grid={chart} aims={orders.map(aimOf)} tense="aimed" />}
      {arsenal?.preview && firing?.isDue && !firing.isPencilling && (
        <Footprints grid={chart} aims={[arsenal.preview]} tense="preview" />
      )}
    </>
  );
});
