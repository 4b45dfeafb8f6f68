import { useTranslations } from 'next-intl';
import type { ShipName } from '@/lib/battleship/ship-class';

export function useShipName(): (ship: ShipName) => string {
  const t = useTranslations('ships');
  return ({ shipClass, number }) => (number ? t('numbered', { name: t(shipClass), number }) : t(shipClass));
}

/** The values for a sentence about a ship, whose other words may have to agree with it. */
export function useShipWords(): (ship: ShipName | undefined) => { ship: string; gender: string } {
  const feminine = useTranslations('ships')('feminine').split(' ');
  const nameOf = useShipName();
  return (ship) => ({
    ship: ship ? nameOf(ship) : '',
    gender: ship && feminine.includes(ship.shipClass) ? 'feminine' : 'masculine',
  });
}
