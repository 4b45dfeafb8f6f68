import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HULLS, type HullId } from '@/lib/battleship/arsenal/hulls';
import type { Prices } from '@/lib/battleship/arsenal/terms';
import { ShipIcon } from '../board/silhouette';
import { WeaponSign } from '../board/weapon-sign';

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
