import { useState } from 'react';
import { canFire, refusalOfAim, type ShipWeapon, weaponsOf } from '@/lib/battleship/arsenal/orders';
import { type Aim, footprintOf, turnedAbout, type Weapon, WEAPONS } from '@/lib/battleship/arsenal/weapons';
import { type Chart, targetsOn } from '@/lib/battleship/chart';
import type { Order } from '@/lib/battleship/events';
import { type Cell, type Direction, DIRECTION_NAMES, sameCell } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { covers } from '@/lib/battleship/ship';
import { refusalOfShot, shotsDue } from '@/lib/battleship/shots';
import { shuffled } from '@/lib/random';
import type { Refusal } from '@/lib/refusal';
import type { Seat } from '@/lib/seat';
import { useKeyedState } from '../../_browser/keyed-state';

/** Orders that are gathered one by one, to be fired together. */
export interface PendingOrders {
  readonly orders: readonly Order[];
  /** How many the round can take. */
  readonly most: number;
  readonly canFire: boolean;
  readonly lay: (cell: Cell) => Refusal | null;
  readonly undo: () => void;
  /** What to fire when time is about to run out, counting a cell that was only pointed at. Empty if nothing was aimed. */
  readonly completed: (pointed: Cell | null) => readonly Order[];
}

/** A second tap takes a shot back. Once all are aimed, a new cell takes the last one's place. */
export function useSalvo({ ruleset, round }: BattleshipView, own: Chart, target: Chart): PendingOrders | null {
  const [held, hold] = useKeyedState<readonly Cell[]>(round);
  if (!ruleset.salvo) return null;
  const orders = held ?? [];
  const most = shotsDue(ruleset, own, target);

  function lay(cell: Cell): Refusal | null {
    const refusal = refusalOfShot(target, cell);
    if (covers(orders, cell)) hold(orders.filter((other) => !sameCell(other, cell)));
    else if (!refusal) hold([...orders.slice(0, most - 1), cell]);
    return refusal;
  }

  function completed(pointed: Cell | null): readonly Cell[] {
    const aimed =
      pointed && !covers(orders, pointed) && !refusalOfShot(target, pointed) ? [...orders, pointed] : orders;
    const others = shuffled(Math.random, targetsOn(target)).filter((cell) => !covers(aimed, cell));
    return aimed.length > 0 ? [...aimed, ...others].slice(0, most) : [];
  }

  return { orders, most, canFire: orders.length === most, lay, completed, undo: () => hold(orders.slice(0, -1)) };
}

type ShipOrder = Aim & { readonly ship: number };

/** The pending orders of a bought fleet's fire. */
export interface ArsenalOrders extends PendingOrders {
  readonly orders: readonly ShipOrder[];
  /** In the order in which the ships are called on. */
  readonly weapons: readonly ShipWeapon[];
  /** The ship that the next tap aims, and what it will fire. */
  readonly selected: ShipWeapon | undefined;
  readonly weapon: Weapon;
  /** What a click on the cell under the pointer would aim. */
  readonly preview: Aim | null;
  readonly canTurn: boolean;
  readonly select: (ship: number) => void;
  readonly point: (cell: Cell | null) => void;
  readonly turn: () => void;
  readonly toggleShell: () => void;
}

interface PlannedRound {
  readonly orders: readonly ShipOrder[];
  readonly ship?: number | undefined;
  readonly weapon?: Weapon | undefined;
}

/** The widest strike chooses first. */
function inAimingOrder(weapons: readonly ShipWeapon[]): ShipWeapon[] {
  return weapons.toSorted((a, b) => WEAPONS.indexOf(b.weapon) - WEAPONS.indexOf(a.weapon));
}

function clockwiseFrom(direction: Direction = 'right'): Direction[] {
  const first = DIRECTION_NAMES.indexOf(direction);
  return [...DIRECTION_NAMES.slice(first), ...DIRECTION_NAMES.slice(0, first)];
}

/** Each tap aims one ship and calls on the next, so that a round takes a tap a ship. */
export function useArsenalOrders(
  { ruleset, round, table }: BattleshipView,
  seat: Seat,
  own: Chart,
  target: Chart,
): ArsenalOrders | null {
  const [plan, setPlan] = useKeyedState<PlannedRound>(round);
  const [heading, setHeading] = useState<Direction>('right');
  const [pointed, point] = useState<Cell | null>(null);
  if (ruleset.fleet !== 'bought') return null;

  const weapons = inAimingOrder(weaponsOf(table.fleets[seat] ?? [], own, table.reloads));
  const loaded = weapons.filter(canFire);
  const orders = plan?.orders ?? [];
  const selected = loaded.find(({ ship }) => ship === plan?.ship) ?? loaded[0];
  const weapon = plan?.weapon ?? selected?.weapon ?? 'shell';
  const without = (ship: number | undefined): ShipOrder[] => orders.filter((order) => order.ship !== ship);

  /** A torpedo that would be of no use one way is turned on to the next. */
  function firstUseful(aims: readonly Aim[]): Aim | undefined {
    return aims.find((aim) => !refusalOfAim(target, aim)) ?? aims[0];
  }

  /** A torpedo is first laid a way in which its whole run is on the board. */
  function firstAimAt({ x, y }: Cell): Aim {
    const runs = clockwiseFrom(heading).map((direction): Aim => ({ weapon, x, y, direction }));
    const longestFirst = runs.sort((a, b) => footprintOf(target, b).length - footprintOf(target, a).length);
    return (weapon === 'torpedo' && firstUseful(longestFirst)) || { weapon, x, y };
  }

  /** It turns about the cell that was tapped, so that the next tap there turns it again. */
  function turnLaid(order: ShipOrder, pivot: Cell = order): void {
    const directions = clockwiseFrom(clockwiseFrom(order.direction)[1]);
    const turned = firstUseful(directions.map((direction) => turnedAbout(target, order, pivot, direction)));
    setPlan({ ...plan, orders: [...without(order.ship), { ...order, ...turned }] });
  }

  /** The order that a tap on this cell would turn or take back. */
  function orderOn(cell: Cell): ShipOrder | undefined {
    const runsThrough = (order: ShipOrder): boolean =>
      order.weapon === 'torpedo' && covers(footprintOf(target, order), cell);
    return orders.find((order) => sameCell(order, cell)) ?? orders.findLast(runsThrough);
  }

  function takeBack(order: ShipOrder | undefined): void {
    if (order) setPlan({ orders: without(order.ship), ship: order.ship, weapon: order.weapon });
  }

  function lay(cell: Cell): Refusal | null {
    const earlier = orderOn(cell);
    if (earlier?.weapon === 'torpedo') turnLaid(earlier, cell);
    else takeBack(earlier);
    if (earlier || !selected) return null;
    const aim = firstAimAt(cell);
    const refusal = refusalOfAim(target, aim);
    if (refusal) return refusal;
    const laid = [...without(selected.ship), { ...aim, ship: selected.ship }];
    const inTurn = [...loaded.slice(loaded.indexOf(selected)), ...loaded];
    const next = inTurn.find(({ ship }) => !laid.some((order) => order.ship === ship));
    setPlan(next ? { orders: laid, ship: next.ship } : { orders: laid, ship: selected.ship, weapon });
    return null;
  }

  const isIdle = selected && !orders.some(({ ship }) => ship === selected.ship);
  const previewOn = (cell: Cell | null): Aim | null => (cell && isIdle && !orderOn(cell) ? firstAimAt(cell) : null);
  const preview = previewOn(pointed);
  const torpedoes = orders.filter((order) => order.weapon === 'torpedo');
  const inHand = torpedoes.find(({ ship }) => ship === selected?.ship) ?? torpedoes.at(-1);

  return {
    orders,
    most: loaded.length,
    canFire: orders.length > 0,
    weapons,
    selected,
    weapon,
    preview,
    canTurn: Boolean(inHand) || preview?.weapon === 'torpedo',
    lay,
    completed(cell) {
      const last = previewOn(cell);
      return selected && last && !refusalOfAim(target, last) ? [...orders, { ...last, ship: selected.ship }] : orders;
    },
    point,
    undo: () => takeBack(orders.find(({ ship }) => ship === selected?.ship) ?? orders.at(-1)),
    select: (ship) => setPlan({ orders, ship, weapon: orders.find((order) => order.ship === ship)?.weapon }),
    toggleShell: () =>
      setPlan({
        orders: without(selected?.ship),
        ship: selected?.ship,
        weapon: weapon === 'shell' ? undefined : 'shell',
      }),
    turn() {
      if (preview?.direction) setHeading(clockwiseFrom(preview.direction)[1] ?? heading);
      else if (inHand) turnLaid(inHand);
    },
  };
}
