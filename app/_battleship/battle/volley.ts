import { useState } from 'react';
import { batteryOf, canFire, type Mount, refusalOfAim } from '@/lib/battleship/arsenal/battery';
import { type Aim, footprintOf } from '@/lib/battleship/arsenal/footprint';
import { type Weapon, WEAPONS } from '@/lib/battleship/arsenal/hulls';
import type { Chart } from '@/lib/battleship/chart';
import { type Cell, type Direction, DIRECTION_NAMES, sameCell } from '@/lib/battleship/grid';
import { covers } from '@/lib/battleship/ship';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Refusal } from '@/lib/refusal';
import type { Seat } from '@/lib/seat';
import { useLapsing } from '../../_browser/lapsing';
import type { Staging } from './staging';

type ShipOrder = Aim & { readonly ship: number };

/** The staging of a bought fleet's fire. */
export interface Volley extends Staging {
  readonly orders: readonly ShipOrder[];
  /** In the order in which the ships are called on. */
  readonly battery: readonly Mount[];
  /** The ship that the next tap aims, and what it will fire. */
  readonly selected: Mount | undefined;
  readonly weapon: Weapon;
  /** What a click on the cell under the pointer would aim. */
  readonly preview: Aim | null;
  readonly canTurn: boolean;
  readonly select: (ship: number) => void;
  readonly point: (cell: Cell | null) => void;
  readonly turn: () => void;
  readonly toggleShell: () => void;
}

interface Plan {
  readonly orders: readonly ShipOrder[];
  readonly ship?: number | undefined;
  readonly weapon?: Weapon | undefined;
}

/** The widest strike chooses first. */
function inCallingOrder(battery: readonly Mount[]): Mount[] {
  return battery.toSorted((a, b) => WEAPONS.indexOf(b.weapon) - WEAPONS.indexOf(a.weapon));
}

function clockwiseFrom(direction: Direction = 'right'): Direction[] {
  const first = DIRECTION_NAMES.indexOf(direction);
  return [...DIRECTION_NAMES.slice(first), ...DIRECTION_NAMES.slice(0, first)];
}

/** Each tap aims one ship and calls on the next, so that a round takes a tap a ship. */
export function useVolley(
  { ruleset, round, table }: BattleshipView,
  seat: Seat,
  own: Chart,
  target: Chart,
): Volley | null {
  const [plan, setPlan] = useLapsing<Plan>(round);
  const [heading, setHeading] = useState<Direction>('right');
  const [pointed, point] = useState<Cell | null>(null);
  if (ruleset.fleet !== 'bought') return null;

  const battery = inCallingOrder(batteryOf(table.fleets[seat] ?? [], own, table.reloads));
  const loaded = battery.filter(canFire);
  const orders = plan?.orders ?? [];
  const selected = loaded.find(({ ship }) => ship === plan?.ship) ?? loaded[0];
  const weapon = plan?.weapon ?? selected?.weapon ?? 'shell';
  const without = (ship: number | undefined): ShipOrder[] => orders.filter((order) => order.ship !== ship);

  /** A torpedo that would be of no use one way is turned on to the next. */
  function aimAt({ x, y }: Cell, fired: Weapon, directions: readonly Direction[]): Aim {
    const aims = directions.map((direction): Aim => ({ weapon: fired, x, y, direction }));
    return (
      (fired === 'torpedo' && (aims.find((aim) => !refusalOfAim(target, aim)) ?? aims[0])) || { weapon: fired, x, y }
    );
  }

  /** A torpedo is first laid a way in which its whole run is on the board. */
  function firstAimAt(cell: Cell): Aim {
    const run = (direction: Direction): number => footprintOf(target, { weapon, ...cell, direction }).length;
    return aimAt(
      cell,
      weapon,
      clockwiseFrom(heading).sort((a, b) => run(b) - run(a)),
    );
  }

  function turnLaid(order: ShipOrder): void {
    const turned = aimAt(order, 'torpedo', clockwiseFrom(clockwiseFrom(order.direction)[1]));
    setPlan({ ...plan, orders: [...without(order.ship), { ...turned, ship: order.ship }] });
  }

  function takeBack(order: ShipOrder | undefined): void {
    if (order) setPlan({ orders: without(order.ship), ship: order.ship, weapon: order.weapon });
  }

  function lay(cell: Cell): Refusal | null {
    const earlier = orders.find((order) => sameCell(order, cell));
    if (earlier) (earlier.weapon === 'torpedo' ? turnLaid : takeBack)(earlier);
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
  const preview = pointed && isIdle && !covers(orders, pointed) ? firstAimAt(pointed) : null;
  const torpedoes = orders.filter((order) => order.weapon === 'torpedo');
  const inHand = torpedoes.find(({ ship }) => ship === selected?.ship) ?? torpedoes.at(-1);

  return {
    orders,
    most: loaded.length,
    canFire: orders.length > 0,
    battery,
    selected,
    weapon,
    preview,
    canTurn: Boolean(inHand) || preview?.weapon === 'torpedo',
    lay,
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
