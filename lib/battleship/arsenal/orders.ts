import { accept, type Refusal, refuse, type Result } from '../../refusal';
import { type Chart, isTarget, markAt } from '../chart';
import type { Order } from '../events';
import { cellName, onGrid } from '../grid';
import { hullOf, type Ship } from '../ship';
import { refusalOfShot } from '../shots';
import { HULLS } from './hulls';
import { type Aim, footprintOf, type Weapon } from './weapons';

/** One ship's weapon, as its own side knows it. */
export interface ShipWeapon {
  /** The ship's place in its fleet. */
  readonly ship: number;
  readonly weapon: Weapon;
  readonly isSunk: boolean;
  /** Rounds until it is loaded: 0 if it is. */
  readonly reload: number;
}

export function weaponsOf(fleet: readonly Ship[], own: Chart, reloads: readonly number[]): ShipWeapon[] {
  return fleet.map((cells, ship) => ({
    ship,
    weapon: HULLS[hullOf(cells)].weapon,
    isSunk: cells.some((cell) => markAt(own, cell) === 'sunk'),
    reload: reloads[ship] ?? 0,
  }));
}

export function canFire({ isSunk, reload }: ShipWeapon): boolean {
  return !isSunk && reload === 0;
}

export function refusalOfAim(target: Chart, aim: Aim): Refusal | null {
  if (aim.weapon === 'shell' || !onGrid(target, aim)) return refusalOfShot(target, aim);
  if (aim.weapon === 'torpedo' && !aim.direction) return refuse('no_direction');
  const marks = footprintOf(target, aim).map((cell) => markAt(target, cell));
  const isOfUse = aim.weapon === 'sonar' ? marks.includes('unknown') : marks.some(isTarget);
  return isOfUse ? null : refuse('known_footprint', { weapon: aim.weapon, cell: cellName(aim) });
}

/** An order that names no ship is a shell, or the weapon that it names, from the first ship that is free to fire it. */
function freeWeapon(weapons: readonly ShipWeapon[], taken: readonly Order[], wanted: Weapon): ShipWeapon | undefined {
  const free = weapons.filter(
    (shipWeapon) => canFire(shipWeapon) && !taken.some(({ ship }) => ship === shipWeapon.ship),
  );
  return free.find(({ weapon }) => weapon === wanted) ?? (wanted === 'shell' ? free[0] : undefined);
}

function refusalOfWeapon(shipWeapon: ShipWeapon, weapon: Weapon, earlier: readonly Order[]): Refusal | null {
  const { ship, isSunk, reload } = shipWeapon;
  if (isSunk) return refuse('ship_sunk', { ship });
  if (reload > 0) return refuse('ship_reloading', { ship, rounds: reload });
  if (earlier.some((order) => order.ship === ship)) return refuse('ship_ordered_twice', { ship });
  return weapon === 'shell' || weapon === shipWeapon.weapon ? null : refuse('wrong_weapon', { ship, weapon });
}

/** A round's orders, each with its ship and weapon filled in, or why they cannot all be carried out. */
export function checkArsenalOrders(
  weapons: readonly ShipWeapon[],
  target: Chart,
  orders: readonly Order[],
): Result<Order[]> {
  if (orders.length === 0) return refuse('no_orders');
  const checked: Order[] = [];
  // Any ship can fire a shell, so shells choose their ships last.
  const isShell = ({ weapon = 'shell' }: Order): number => Number(weapon === 'shell');
  for (const { x, y, ship, weapon: asked, direction } of orders.toSorted((a, b) => isShell(a) - isShell(b))) {
    const shipWeapon =
      ship === undefined ? freeWeapon(weapons, [...orders, ...checked], asked ?? 'shell') : weapons[ship];
    if (!shipWeapon) {
      return ship === undefined
        ? refuse('none_loaded', { weapon: asked ?? 'shell' })
        : refuse('no_such_ship', { last: weapons.length - 1 });
    }
    const weapon = asked ?? (ship === undefined ? 'shell' : shipWeapon.weapon);
    const aim: Aim = { weapon, x, y, ...(weapon === 'torpedo' && { direction }) };
    const refusal = refusalOfWeapon(shipWeapon, weapon, checked) ?? refusalOfAim(target, aim);
    if (refusal) return refusal;
    checked.push({ ...aim, ship: shipWeapon.ship });
  }
  return accept(checked);
}

export function aimOf({ weapon = 'shell', x, y, direction }: Order): Aim {
  return { weapon, x, y, ...(direction && { direction }) };
}

/** What may be told of a round's orders. They are sorted, as their order could say which ship fired which. */
export function publicAims(orders: readonly Order[]): Aim[] {
  const key = ({ weapon, x, y, direction }: Aim): string => [weapon, x, y, direction].join();
  return orders.map(aimOf).sort((a, b) => key(a).localeCompare(key(b), 'en'));
}
