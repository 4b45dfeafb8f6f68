import clsx from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { canFire } from '@/lib/battleship/arsenal/orders';
import { type RosterShip, shipAmong } from '@/lib/battleship/roster';
import type { Ship } from '@/lib/battleship/ship';
import { WeaponSign } from '../board/glyph';
import { useShipWords } from '../ship-name';
import { ShipStateIcon } from './battle-layout';
import type { ArsenalOrders } from './pending-orders';

interface WeaponBarProps {
  readonly arsenal: ArsenalOrders;
  readonly isDue: boolean;
  readonly fleet: readonly Ship[];
  readonly roster: readonly RosterShip[];
}

/** The player's bought ships, each with its weapon and its reload. A loaded one can be picked to fire. */
export function WeaponBar({ arsenal, isDue, fleet, roster }: WeaponBarProps): ReactNode {
  const t = useTranslations();
  const wordsFor = useShipWords();
  return (
    <ul
      aria-label={t('battle.yourFleet')}
      className="grid grid-cols-[repeat(auto-fit,minmax(1.5rem,1fr))] gap-0.5 roomy:grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] roomy:gap-1"
    >
      {arsenal.weapons.map((shipWeapon) => {
        const [cell] = fleet[shipWeapon.ship] ?? [];
        const ship = cell && shipAmong(roster, cell);
        if (!ship) return null;
        const isAimed = arsenal.orders.some((order) => order.ship === shipWeapon.ship);
        const state = shipWeapon.isSunk ? 'sunk' : shipWeapon.reload > 0 ? 'reloading' : isAimed ? 'aimed' : 'loaded';
        const said = {
          ...wordsFor(ship),
          weapon: t(`weapons.${shipWeapon.weapon}`),
          hit: String(ship.state === 'hit'),
          state,
          rounds: shipWeapon.reload,
        };
        const isSelected = isDue && shipWeapon === arsenal.selected;
        return (
          <li key={shipWeapon.ship} className="max-w-24">
            <button
              aria-label={t('battle.mount', said)}
              title={t('battle.mount', said)}
              aria-current={isSelected}
              disabled={!isDue || !canFire(shipWeapon)}
              className={clsx(
                'flex size-full touch-manipulation flex-col items-center rounded-md border py-0.5 text-[0.8125rem] leading-4 roomy:text-base',
                isSelected
                  ? 'border-accent-ink bg-due ring-1 ring-accent-ink'
                  : canFire(shipWeapon)
                    ? 'border-edge bg-surface'
                    : 'border-transparent text-muted',
              )}
              onClick={() => arsenal.select(shipWeapon.ship)}
            >
              <span className="grid h-[calc(2*var(--scale))] place-items-center [--scale:0.4375rem] roomy:[--scale:0.75rem]">
                <ShipStateIcon ship={ship} isOwn />
              </span>
              <span className="flex h-5 items-center">
                {state === 'reloading' && (
                  <>
                    <Hourglass className="size-[0.9em]" />
                    {shipWeapon.reload}
                  </>
                )}
                {state === 'aimed' && <Check />}
                {state === 'loaded' && <WeaponSign weapon={shipWeapon.weapon} />}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
