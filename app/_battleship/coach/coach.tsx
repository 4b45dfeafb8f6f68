import { type Remote, wrap } from 'comlink';
import { useEffect, useEffectEvent, useRef } from 'react';
import { chartOf } from '@/lib/battleship/chart';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { advised } from '@/lib/battleship/review/scores';
import { hasFiredIn } from '@/lib/battleship/shots';
import { opponentOf, type Seat } from '@/lib/seat';
import { useRoom } from '../../_room/connection';
import { reportMissingCode } from '../../_ui/lazy';
import type { Heat } from '../board/overlays';
import type { OddsOn } from './coach.worker';

interface Props {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly onHeat: (heat: Heat | undefined) => void;
}

/** Works out the odds in the browser, from what the player can see, for as long as it is rendered. */
export function Coach({ view, seat, onHeat }: Props): null {
  const oddsOn = useRef<Remote<OddsOn>>(null);
  const shots = view.history.findLastIndex((report) => hasFiredIn(report, seat));
  // A worker whose code could not be fetched is started again with the connection.
  const isOpen = useRoom(({ status }) => status === 'open');

  useEffect(() => {
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => void reportMissingCode();
    oddsOn.current = wrap<OddsOn>(worker);
    return () => worker.terminate();
  }, [isOpen]);

  const ask = useEffectEvent(async () => {
    const { ruleset, table, history } = view;
    const other = opponentOf(seat);
    const odds = await oddsOn.current?.(
      layoutRulesFor(ruleset, table.manifests[other]),
      chartOf(ruleset, history, other),
    );
    return odds && { odds, best: advised(ruleset, odds) };
  });
  useEffect(() => {
    // Odds that come after the next shot would point at it.
    let isCurrent = true;
    void ask().then((heat) => isCurrent && onHeat(heat));
    return () => {
      isCurrent = false;
      onHeat(undefined);
    };
  }, [shots, isOpen, onHeat]);
  return null;
}
