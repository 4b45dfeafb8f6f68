import { useState } from 'react';
import type { Order } from '@/lib/battleship/events';
import { type Cell, clampToGrid, sameCell, step } from '@/lib/battleship/grid';
import { refusalOfShot } from '@/lib/battleship/shots';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { type Refusal, refuse } from '@/lib/refusal';
import type { Seat } from '@/lib/seat';
import type { ApiError } from '../../_browser/api';
import { isLetter, useKeys } from '../../_browser/keys';
import { preferences } from '../../_browser/preferences';
import { playSound } from '../../_browser/sound';
import { useOutbox } from '../../_room/outbox';
import { useConnection } from '../../_room/room-context';
import { useLastMoment } from '../../_room/server-time';
import { noteFired } from '../fair-play/testimonies';
import { type Pencil, usePencil } from './pencil';
import type { SideView } from './sides';
import { type PendingOrders, useSalvo } from './staging';
import { useArsenalOrders, type ArsenalOrders } from './volley';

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
    const problem = await connection.play('shot', { id, round, orders: [...orders] });
    if (!problem) noteFired({ ...view, round }, orders);
    return problem;
  });
  const isOver = view.stage === 'finished';
  const fired = isOver ? null : (view.table.orders ?? pending);
  const notNow = refusalOfMoment(context, fired !== null);

  function fire(orders: readonly Order[]): void {
    setAim(null);
    playSound('shot');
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
    const takesTwoTaps = byTouch && (isCramped || (!pendingOrders && preferences.get().aimFirst));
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

  useLastMoment(view.deadline, () => {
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
