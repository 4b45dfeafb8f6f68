import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type HullId, HULLS, type Prices } from '@/lib/battleship/arsenal/hulls';
import { shipName } from '@/lib/battleship/roster';
import { Stepper } from '../../_ui/fields';
import { WeaponSign } from '../board/glyph';
import { ShipIcon } from '../board/ships';

/** A hull as the catalogue shows it: its shape, cost and weapon. */
export function HullEntry({ hull, prices }: { hull: HullId; prices: Prices }): ReactNode {
  const t = useTranslations();
  const { weapon } = HULLS[hull];
  return (
    <span className="flex min-w-0 grow items-center gap-2">
      <span className="w-13 shrink-0 [--scale:0.8125rem]">
        <ShipIcon shipClass={hull} />
      </span>
      <span className="min-w-0 text-sm leading-4.5">
        <span className="block font-medium">{t(`ships.${hull}`)}</span>
        <span className="flex items-center gap-1 text-muted">
          <WeaponSign weapon={weapon} />
          <span className="sr-only">{t(`weapons.${weapon}`)},</span>
          {t('shipyard.cost', { cost: prices.costs[hull] })}
        </span>
      </span>
    </span>
  );
}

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
