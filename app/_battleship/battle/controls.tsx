import clsx from 'clsx';
import { Crosshair, Pencil, RotateCw, Undo2, ZoomIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TapGuard } from '../../_ui/tap-guard';
import { Arrows } from '../board/arrows';
import type { Gunnery } from './gunnery';
import type { Staging } from './staging';

interface Props {
  readonly gunnery: Gunnery;
  readonly isCramped: boolean;
  readonly isZoomed: boolean;
  readonly onZoom: () => void;
  /** Goes beside the pencil. */
  readonly children: ReactNode;
}

function StagingButtons({ gunnery, staging }: { gunnery: Gunnery; staging: Staging }): ReactNode {
  const t = useTranslations('battle');
  const { volley, isDue, aim } = gunnery;
  const count = { aimed: staging.orders.length, most: staging.most };
  return (
    <>
      <button
        className="button button-icon"
        aria-label={t('undo')}
        title={t('undo')}
        disabled={!isDue || (count.aimed === 0 && !aim)}
        onClick={gunnery.takeBack}
      >
        <Undo2 />
      </button>
      {volley?.battery.some(({ weapon }) => weapon === 'torpedo') && (
        <button className="button gap-1 px-2" disabled={!isDue || !volley.canTurn} onClick={volley.turn}>
          <RotateCw className="max-lg:hidden" />
          {t('turn')}
        </button>
      )}
      {volley?.battery.some(({ weapon }) => weapon !== 'shell') && (
        <button
          className="button max-w-20 px-2 text-xs leading-3.5"
          aria-pressed={volley.weapon !== (volley.selected?.weapon ?? 'shell')}
          disabled={!isDue || volley.selected?.weapon === 'shell'}
          onClick={volley.toggleShell}
        >
          {t('shellInstead')}
        </button>
      )}
      <TapGuard meaning={aim === null}>
        <button
          className="button button-primary grow basis-0 px-1 whitespace-nowrap"
          disabled={!isDue || !(aim || staging.canFire)}
          onClick={() => (aim ? gunnery.confirm(aim) : gunnery.fireStaged())}
        >
          {aim ? t('aimHere') : isDue ? t('fireStaged', count) : t('fire')}
        </button>
      </TapGuard>
    </>
  );
}

export function GunControls({ gunnery, isCramped, isZoomed, onZoom, children }: Props): ReactNode {
  const t = useTranslations();
  const { aim, staging } = gunnery;
  const isTight = isCramped || staging !== null;
  return (
    <div className={clsx('flex w-full items-center gap-1', staging && 'flex-wrap')}>
      <button
        className={clsx('button', isTight && 'button-icon')}
        aria-pressed={gunnery.isPencilling}
        onClick={gunnery.togglePencilling}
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
          <Arrows onStep={gunnery.nudge} />
        </>
      )}
      {!isTight && (
        <p className="ps-2 text-sm text-muted pointer-coarse:hidden cramped:hidden">{t('battle.pencilHint')}</p>
      )}
      {staging ? (
        <StagingButtons gunnery={gunnery} staging={staging} />
      ) : (
        <button
          className={clsx('button button-primary grow px-2', !isCramped && 'pointer-fine:hidden')}
          disabled={!aim}
          onClick={() => aim && gunnery.confirm(aim)}
        >
          {!isCramped && <Crosshair />}
          {t('battle.fire')}
        </button>
      )}
    </div>
  );
}
