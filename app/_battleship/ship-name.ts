import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { ShipName } from '@/lib/battleship/roster';

/** The values for a sentence about a ship, whose other words may have to agree with it. */
export function useShipWords(): (ship: ShipName | undefined) => { ship: string; gender: string } {
  const t = useTranslations('ships');
  return useCallback(
    (ship) => {
      if (!ship) return { ship: '', gender: '' };
      const { shipClass, number } = ship;
      const gender = t('feminine').split(' ').includes(shipClass) ? 'feminine' : 'masculine';
      return { ship: number ? t('numbered', { name: t(shipClass), number }) : t(shipClass), gender };
    },
    [t],
  );
}

export function useShipName(): (ship: ShipName) => string {
  const wordsFor = useShipWords();
  return (ship) => wordsFor(ship).ship;
}
