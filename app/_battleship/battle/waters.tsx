import { memo, type ReactNode, startTransition, useOptimistic } from 'react';
import { aimOf } from '@/lib/battleship/arsenal/battery';
import type { Cell } from '@/lib/battleship/grid';
import { AimMark } from '../board/aim-mark';
import { Ships } from '../board/berth';
import { Footprints } from '../board/footprints';
import { HeatLayer } from '../board/heat';
import { Squares } from '../board/squares';
import type { Gunnery } from './gunnery';
import { type Marked, useLooks } from './looks';

const NONE = [] as const;

interface Props extends Marked {
  readonly label: string;
  /** Given for the waters that the player can fire into. */
  readonly gunnery?: Gunnery | undefined;
}

/** The layers of one side's board in play: the ships that can be seen, and the marks over them. */
export const Waters = memo(function Waters({ label, gunnery, ...marked }: Props): ReactNode {
  const {
    side: { chart, roster, lastAims },
    beneath,
    heat,
  } = marked;
  const volley = gunnery?.volley;
  const orders = gunnery?.fired ?? gunnery?.staging?.orders ?? NONE;
  const pencilled = gunnery?.pencil.marks.length ? gunnery.pencil.marks : NONE;
  const lookOf = useLooks(marked, { orders, pencilled, isFired: Boolean(gunnery?.fired), hasWeapons: Boolean(volley) });
  const [aim, showAim] = useOptimistic(gunnery?.aim);

  function pick(cell: Cell, byTouch: boolean): void {
    if (!gunnery?.wouldAim(cell, byTouch)) return gunnery?.pick(cell, byTouch);
    // The mark is drawn first, and the rest of the page follows.
    startTransition(() => {
      showAim(cell);
      gunnery.pick(cell, byTouch);
    });
  }

  return (
    <>
      {heat && <HeatLayer chart={chart} heat={heat} />}
      {beneath && <Ships roster={beneath.roster} isFaint />}
      <Ships roster={roster} isFaint={Boolean(heat) && !gunnery} />
      <Squares
        grid={chart}
        label={label}
        lookOf={lookOf}
        aim={gunnery?.aim}
        onPick={gunnery && pick}
        onPencil={gunnery?.pencil.toggle}
        onPoint={volley?.point}
      />
      <Footprints grid={chart} aims={orders.length > 0 ? [] : lastAims} tense="past" />
      {gunnery && <AimMark cell={aim} />}
      {volley && <Footprints grid={chart} aims={orders.map(aimOf)} tense="aimed" />}
      {volley?.preview && gunnery?.isDue && !gunnery.isPencilling && (
        <Footprints grid={chart} aims={[volley.preview]} tense="preview" />
      )}
    </>
  );
});
