import clsx from 'clsx';
import { Crosshair, Pencil, RotateCw, Undo2, ZoomIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TapGuard } from '../../_ui/tap-guard';
import { Arrows } from '../board/board';
import type { PendingOrders } from './pending-orders';
import type { Firing } from './use-firing';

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
