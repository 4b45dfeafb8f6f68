import clsx from 'clsx';
import { Check, Crosshair, Hourglass, Pencil, RotateCw, Undo2, ZoomIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { canFire } from '@/lib/battleship/arsenal/orders';
import { type RosterShip, shipAmong } from '@/lib/battleship/roster';
import type { Ship } from '@/lib/battleship/ship';
import { TapGuard } from '../../_ui/tap-guard';
import { Arrows } from '../board/board';
import { WeaponSign } from '../board/glyph';
import { useShipWords } from '../ship-name';
import { ShipStateIcon } from './battle-layout';
import type { ArsenalOrders, PendingOrders } from './pending-orders';
import type { Firing } from './use-firing';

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

interface FiringControlsProps {
  readonly firing: Firing;
  readonly isCramped: boolean;
  readonly isZoomed: boolean;
  readonly onZoom: () => void;
  /** Goes beside the pencil. */
  readonly children?: ReactNode;
}

function OrderButtons({ firing, pendingOrders }: { firing: Firing; pendingOrders: PendingOrders }): ReactNode {
  const t = useTranslations('battle');
  const { arsenal, isDue, aim } = firing;
  const count = { aimed: pendingOrders.orders.length, most: pendingOrders.most };
  return (
    <>
      <button
        className="button button-icon"
        aria-label={t('undo')}
        title={t('undo')}
        disabled={!isDue || (count.aimed === 0 && !aim)}
        onClick={firing.takeBack}
      >
        <Undo2 />
      </button>
      {arsenal?.weapons.some(({ weapon }) => weapon === 'torpedo') && (
        <button
          className="button gap-1 px-1.5 max-[400px]:text-[0.8125rem]"
          disabled={!isDue || !arsenal.canTurn}
          onClick={arsenal.turn}
        >
          <RotateCw className="max-lg:hidden" />
          {t('turn')}
        </button>
      )}
      {arsenal?.weapons.some(({ weapon }) => weapon !== 'shell') && (
        <button
          className="button max-w-20 px-2 text-xs leading-3.5"
          aria-pressed={arsenal.weapon !== (arsenal.selected?.weapon ?? 'shell')}
          disabled={!isDue || arsenal.selected?.weapon === 'shell'}
          onClick={arsenal.toggleShell}
        >
          {t('shellInstead')}
        </button>
      )}
      <TapGuard meaning={aim === null}>
        <button
          className="button button-primary grow basis-0 px-1 whitespace-nowrap"
          disabled={!isDue || !(aim || pendingOrders.canFire)}
          onClick={() => (aim ? firing.confirm(aim) : firing.fireStaged())}
        >
          {aim ? t('aimHere') : isDue ? t('fireStaged', count) : t('fire')}
        </button>
      </TapGuard>
    </>
  );
}

export function FiringControls({ firing, isCramped, isZoomed, onZoom, children }: FiringControlsProps): ReactNode {
  const t = useTranslations();
  const { aim, pendingOrders } = firing;
  const isTight = isCramped || pendingOrders !== null;
  return (
    <div className={clsx('flex w-full items-center gap-1', pendingOrders && 'flex-wrap')}>
      <button
        className={clsx('button', isTight && 'button-icon')}
        aria-pressed={firing.isPencilling}
        onClick={firing.togglePencilling}
      >
        <Pencil />
        <span className={clsx(isTight && 'sr-only')}>{t('battle.pencil')}</span>
      </button>
      {children}
      {isCramped && (
        <>
          <button className="button button-icon" aria-label={t('board.zoom')} aria-pressed={isZoomed} onClick={onZoom}>
            <ZoomIn />
          </button>
          <Arrows onStep={firing.nudge} />
        </>
      )}
      {!isTight && (
        <p className="ps-2 text-sm text-muted pointer-coarse:hidden cramped:hidden">{t('battle.pencilHint')}</p>
      )}
      {pendingOrders ? (
        <OrderButtons firing={firing} pendingOrders={pendingOrders} />
      ) : (
        <button
          className={clsx('button button-primary grow px-2', !isCramped && 'pointer-fine:hidden')}
          disabled={!aim}
          onClick={() => aim && firing.confirm(aim)}
        >
          {!isCramped && <Crosshair />}
          {t('battle.fire')}
        </button>
      )}
    </div>
  );
}
