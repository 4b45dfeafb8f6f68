import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shipName } from '@/lib/battleship/ship-class';
import { Stepper } from '../../_ui/stepper';
import { ShipIcon } from '../board/silhouette';

interface Props {
  readonly size: number;
  readonly count: number;
  readonly most: number;
  readonly onChange: (count: number) => void;
}

/** How many straight ships of one size a fleet has. */
export function ShipCount({ size, count, most, onChange }: Props): ReactNode {
  const t = useTranslations('editor');
  return (
    <div className="flex items-center gap-2">
      <span aria-hidden className="w-5 shrink-0 text-end text-sm text-muted">
        {size}
      </span>
      <span className="min-w-0 grow [--scale:1rem]">
        <ShipIcon shipClass={shipName(size, 0, 1).shipClass} className={count ? '' : 'opacity-40'} />
      </span>
      <Stepper label={t('ofSize', { size })} value={count} min={0} max={most} onChange={onChange} />
    </div>
  );
}
