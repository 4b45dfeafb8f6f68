import clsx from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { canFire } from '@/lib/battleship/arsenal/battery';
import { type RosterShip, shipAmong } from '@/lib/battleship/roster';
import type { Ship } from '@/lib/battleship/ship';
import { WeaponSign } from '../board/weapon-sign';
import { useShipWords } from '../ship-name';
import { ShipStateIcon } from './fleet-status';
import type { Volley } from './volley';

interface Props {
  readonly volley: Volley;
  readonly isDue: boolean;
  readonly fleet: readonly Ship[];
  readonly roster: readonly RosterShip[];
}

/** The player's bought ships, each with its weapon and its reload. A loaded one can be picked to fire. */
export function Battery({ volley, isDue, fleet, roster }: Props): ReactNode {
  const t = useTranslations();
  const wordsFor = useShipWords();
  return (
    <ul
      aria-label={t('battle.yourFleet')}
      className="grid grid-cols-[repeat(auto-fit,minmax(1.75rem,1fr))] gap-0.5 roomy:grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] roomy:gap-1"
    >
      {volley.battery.map((mount) => {
        const [cell] = fleet[mount.ship] ?? [];
        const ship = cell && shipAmong(roster, cell);
        if (!ship) return null;
        const isAimed = volley.orders.some((order) => order.ship === mount.ship);
        const state = mount.isSunk ? 'sunk' : mount.reload > 0 ? 'reloading' : isAimed ? 'aimed' : 'loaded';
        const said = {
          ...wordsFor(ship),
          weapon: t(`weapons.${mount.weapon}`),
          hit: String(ship.state === 'hit'),
          state,
          rounds: mount.reload,
        };
        const isSelected = isDue && mount === volley.selected;
        return (
          <li key={mount.ship} className="max-w-24">
            <button
              aria-label={t('battle.mount', said)}
              title={t('battle.mount', said)}
              aria-current={isSelected}
              disabled={!isDue || !canFire(mount)}
              className={clsx(
                'flex size-full touch-manipulation flex-col items-center rounded-md border py-0.5 text-[0.8125rem] leading-4 roomy:text-base',
                isSelected
                  ? 'border-accent-ink bg-due ring-1 ring-accent-ink'
                  : canFire(mount)
                    ? 'border-edge bg-surface'
                    : 'border-transparent text-muted',
              )}
              onClick={() => volley.select(mount.ship)}
            >
              <span className="grid h-[calc(2*var(--scale))] place-items-center [--scale:0.4375rem] roomy:[--scale:0.75rem]">
                <ShipStateIcon ship={ship} />
              </span>
              <span className="flex h-5 items-center">
                {state === 'reloading' && (
                  <>
                    <Hourglass className="size-[0.9em]" />
                    {mount.reload}
                  </>
                )}
                {state === 'aimed' && <Check />}
                {state === 'loaded' && <WeaponSign weapon={mount.weapon} />}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
