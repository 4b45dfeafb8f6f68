import { useTranslations } from 'next-intl';
import type { ShipName } from '@/lib/battleship/ship-class';

export function useShipName(): (ship: ShipName) => string {
  const t = useTranslations('ships');
  return ({ shipClass, number }) => (number ? t('numbered', { name: t(shipClass), number }) : t(shipClass));
}
