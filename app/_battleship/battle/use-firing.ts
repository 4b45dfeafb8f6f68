import { useState } from 'react';
import { type Chart, markAt } from '@/lib/battleship/chart';
import type { Order } from '@/lib/battleship/events';
import { type Cell, clampToGrid, indexOf, sameCell, step } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { refusalOfShot } from '@/lib/battleship/shots';
import { type Refusal, refuse } from '@/lib/refusal';
import type { Seat } from '@/lib/seat';
import type { ApiError } from '../../_browser/api';
import { isLetter, useKeys } from '../../_browser/keyboard';
import { useKeyedState } from '../../_browser/keyed-state';
import { playSound } from '../../_browser/sound';
import { useConnection } from '../../_room/connection';
import { useOutbox } from '../../_room/outbox';
import { useLastMoment } from '../../_room/server-time';
import { BATTLE_SOUNDS } from '../effects/sounds';
import { noteFired } from '../fair-play/transcripts';
import { battleshipPreferences, inHandFor, seatKey, withSeatValue } from '../storage';
import { type ArsenalOrders, type PendingOrders, useArsenalOrders, useSalvo } from './pending-orders';
import type { SideView } from './side-view';

interface Pencil {
  /** The indexes of the cells that are pencilled as water. */
  readonly marks: readonly number[];
  readonly toggle: (cell: Cell) => void;
}

function usePencil(view: BattleshipView, target: Chart): Pencil {
  const key = seatKey(view);
  const inHand = inHandFor(view.game);
  const marks = inHand.use().pencilled[key] ?? [];
  function toggle(cell: Cell): void {
    if (markAt(target, cell) !== 'unknown') return;
    const index = indexOf(target, cell);
    const changed = marks.includes(index) ? marks.filter((other) => other !== index) : [...marks, index];
    inHand.update(({ pencilled }) => ({ pencilled: withSeatValue(pencilled, key, changed) }));
  }
  return { marks, toggle };
}

export interface Firing {
  /** Whether the player has fire to give. */
  readonly isDue: boolean;
  /** The cell that was tapped once, and is waiting for a second tap. */
  readonly aim: Cell | null;
  /** This round's fire, from the moment of firing. */
  readonly fired: readonly Order[] | null;
  readonly refusal: ApiError | null;
  /** Null where a round is one shot. */
  readonly pendingOrders: PendingOrders | null;
  /** The same, where fleets are bought. */
  readonly arsenal: ArsenalOrders | null;
  readonly pencil: Pencil;
  readonly isPencilling: boolean;
  /** Whether picking this cell would only aim at it. */
  readonly wouldAim: (cell: Cell, byTouch: boolean) => boolean;
  readonly pick: (cell: Cell, byTouch: boolean) => void;
  /** Fires at the cell, or adds it to the orders that are being staged. */
  readonly confirm: (cell: Cell) => void;
  readonly fireStaged: () => void;
  readonly takeBack: () => void;
  readonly nudge: (direction: Cell) => void;
  readonly togglePencilling: () => void;
}

export interface BattleContext {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly own: SideView;
  readonly enemy: SideView;
}

function refusalOfMoment({ view, seat }: BattleContext, hasFired: boolean): Refusal | null {
  if (view.stage === 'finished') return refuse('game_over');
  if (hasFired) return refuse('already_fired');
  return view.awaiting.includes(seat)
    ? null
    : refuse(view.ruleset.fleet === 'bought' ? 'all_reloading' : 'not_your_turn');
}

/** Aiming, firing and pencilling on the enemy's chart. `isCramped`: its cells are too small to fire at in one tap. */
export function useFiring(context: BattleContext, isCramped: boolean): Firing {
  const { view, seat, own, enemy } = context;
  const target = enemy.chart;
  const connection = useConnection();
  const pencil = usePencil(view, target);
  const salvo = useSalvo(view, own.chart, target);
  const arsenal = useArsenalOrders(view, seat, own.chart, target);
  const pendingOrders = arsenal ?? salvo;
  const [isPencilling, setPencilling] = useState(false);
  const [aim, setAim] = useState<Cell | null>(null);
  const { pending, refusal, setRefusal, send } = useOutbox<readonly Order[]>(async ({ id, round, move: orders }) => {
    const problem = await connection.play({ id, round, move: { orders } });
    if (!problem) noteFired({ ...view, round }, orders);
    return problem;
  });
  const isOver = view.stage === 'finished';
  const fired = isOver ? null : (view.table.orders ?? pending);
  const notNow = refusalOfMoment(context, fired !== null);

  function fire(orders: readonly Order[]): void {
    setAim(null);
    playSound(BATTLE_SOUNDS.shot);
    send(orders);
  }

  function confirm(cell: Cell): void {
    const objection = notNow ?? (pendingOrders ? pendingOrders.lay(cell) : refusalOfShot(target, cell));
    setRefusal(objection);
    if (pendingOrders) setAim(null);
    else if (!objection) fire([cell]);
  }

  function fireStaged(): void {
    if (pendingOrders?.canFire && !notNow) fire(pendingOrders.orders);
  }

  function aimAt(cell: Cell): void {
    setAim(cell);
    setRefusal(arsenal ? null : refusalOfShot(target, cell));
  }

  function wouldAim(cell: Cell, byTouch: boolean): boolean {
    const takesTwoTaps = byTouch && (isCramped || (!pendingOrders && battleshipPreferences.get().aimFirst));
    return takesTwoTaps && !isPencilling && !(aim && sameCell(aim, cell));
  }

  function pick(cell: Cell, byTouch: boolean): void {
    if (wouldAim(cell, byTouch)) aimAt(cell);
    else if (isPencilling) pencil.toggle(cell);
    else confirm(cell);
  }

  function nudge(direction: Cell): void {
    const from = aim ?? (fired ?? pendingOrders?.orders)?.at(-1) ?? enemy.lastStrikes.at(-1) ?? { x: 0, y: 0 };
    aimAt(clampToGrid(target, step(from, direction)));
  }

  function togglePencilling(): void {
    setPencilling(!isPencilling);
    setAim(null);
    setRefusal(null);
  }

  useLastMoment(view.timer ? view.deadline : null, () => {
    if (notNow) return;
    const orders = pendingOrders ? pendingOrders.completed(aim) : aim && !refusalOfShot(target, aim) ? [aim] : [];
    if (orders.length > 0) fire(orders);
  });

  useKeys((event) => {
    if (isLetter(event, 'f')) fireStaged();
    if (isLetter(event, 'r') && !notNow) arsenal?.turn();
  });

  const open = { aim: isOver ? null : aim, refusal: isOver ? null : refusal };
  const state = { isDue: !notNow, fired, pendingOrders, arsenal, pencil, isPencilling };
  const takeBack = (): void => (aim ? setAim(null) : pendingOrders?.undo());
  return { ...open, ...state, takeBack, wouldAim, pick, confirm, fireStaged, nudge, togglePencilling };
}

export interface Zoom {
  readonly on: Cell | null;
  readonly toggle: () => void;
}

/**
 * A cramped board zooms in when the player aims, and out again for the result. Its button overrules that until
 * the aim is next taken or given up. `fallback` is where to look when there is no aim.
 */
export function useZoom(isCramped: boolean, aim: Cell | null, fallback: Cell = { x: 0, y: 0 }): Zoom {
  const [overruled, setZoomed] = useKeyedState<boolean>(aim !== null);
  const isZoomed = overruled ?? aim !== null;
  return { on: isCramped && isZoomed ? (aim ?? fallback) : null, toggle: () => setZoomed(!isZoomed) };
}
