import { type Remote, wrap } from 'comlink';
import { useEffect, useEffectEvent, useRef } from 'react';
import { chartOf } from '@/lib/battleship/chart';
import { hasFiredIn } from '@/lib/battleship/exchange';
import { allCells } from '@/lib/battleship/grid';
import { layoutRulesFor } from '@/lib/battleship/manifest';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { opponentOf, type Seat } from '@/lib/seat';
import type { Heat } from '../board/heat';
import type { OddsOn } from './coach.worker';

/** In thousandths. Sampling cannot tell cells this close apart. */
const NEAR_TIE = 10;

interface Props {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly onHeat: (heat: Heat | undefined) => void;
}

/** Works out the odds in the browser, from what the player can see, for as long as it is rendered. */
export function Coach({ view, seat, onHeat }: Props): null {
  const oddsOn = useRef<Remote<OddsOn>>(null);
  const shots = view.history.findLastIndex((report) => hasFiredIn(report, seat));

  useEffect(() => {
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    oddsOn.current = wrap<OddsOn>(worker);
    return () => {
      worker.terminate();
      onHeat(undefined);
    };
  }, [onHeat]);

  const ask = useEffectEvent(async () => {
    const { ruleset, table, history } = view;
    const other = opponentOf(seat);
    onHeat(undefined);
    const odds = await oddsOn.current?.(
      layoutRulesFor(ruleset, table.manifests[other]),
      chartOf(ruleset, history, other),
    );
    if (!odds) return;
    const bar = Math.max(...odds) - NEAR_TIE;
    onHeat({ odds, best: allCells(ruleset).filter((_, index) => (odds[index] ?? 0) >= bar) });
  });
  useEffect(() => void ask(), [shots]);
  return null;
}
