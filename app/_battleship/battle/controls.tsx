import clsx from 'clsx';
import { Crosshair, Pencil, ZoomIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Arrows } from '../board/arrows';
import type { Gunnery } from './gunnery';

interface Props {
  readonly gunnery: Gunnery;
  readonly isCramped: boolean;
  readonly isZoomed: boolean;
  readonly onZoom: () => void;
}

export function GunControls({ gunnery, isCramped, isZoomed, onZoom }: Props): ReactNode {
  const t = useTranslations();
  const { aim } = gunnery;
  return (
    <>
      <button
        className={clsx('button', isCramped && 'button-icon')}
        aria-pressed={gunnery.isPencilling}
        onClick={gunnery.togglePencilling}
      >
        <Pencil />
        <span className={clsx(isCramped && 'sr-only')}>{t('battle.pencil')}</span>
      </button>
      {isCramped ? (
        <>
          <button className="button button-icon" aria-label={t('board.zoom')} aria-pressed={isZoomed} onClick={onZoom}>
            <ZoomIn />
          </button>
          <Arrows onStep={gunnery.nudge} />
        </>
      ) : (
        <p className="ps-2 text-sm text-muted pointer-coarse:hidden cramped:hidden">{t('battle.pencilHint')}</p>
      )}
      <button
        className={clsx('button button-primary grow px-2', !isCramped && 'pointer-fine:hidden')}
        disabled={!aim}
        onClick={() => aim && gunnery.fire(aim)}
      >
        {!isCramped && <Crosshair />}
        {t('battle.fire')}
      </button>
    </>
  );
}
