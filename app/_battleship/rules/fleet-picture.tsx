import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { sizesOf, type FleetList } from '@/lib/battleship/fleet-list';
import { nameShips } from '@/lib/battleship/ship-class';
import { Silhouette } from '../board/silhouette';

export function FleetPicture({ ships }: { ships: FleetList }): ReactNode {
  const t = useTranslations('rules');
  const sizes = sizesOf(ships);
  return (
    <span
      role="img"
      aria-label={t('sizes', { sizes: sizes.join(', ') })}
      className="flex flex-wrap gap-x-1.5 gap-y-0.5"
    >
      {nameShips(sizes.map((size) => ({ size }))).map(({ shipClass, size }, index) => (
        <span key={index} className="h-3.5" style={{ aspectRatio: size }}>
          <Silhouette shipClass={shipClass} size={size} />
        </span>
      ))}
    </span>
  );
}
