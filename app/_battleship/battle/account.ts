import { useTranslations } from 'next-intl';
import type { Strike } from '@/lib/battleship/events';
import { cellName } from '@/lib/battleship/grid';
import { shipAmong } from '@/lib/battleship/roster';
import { isDamage } from '@/lib/battleship/strikes';
import { useShipWords } from '../ship-name';
import type { SideView } from './sides';

/** Whose fire it was: the reader's, their opponent's, or that of a player whom a guest is watching. */
type Firer = 'yours' | 'theirs' | 'named';

/** Tells in a sentence or two what some fire did to a side. */
export function useShotSummary(): (
  firer: Firer,
  strikes: readonly Strike[],
  struck: SideView,
  who?: string,
) => string[] {
  const t = useTranslations('battle');
  const wordsFor = useShipWords();
  return (firer, strikes, { roster }, who = '') => {
    function sentence(strike: Strike): string {
      const ship = shipAmong(roster, strike);
      const isNamed = strike.result === 'hit' && strike.ship;
      const key = isNamed ? 'hitNamed' : strike.result === 'hit' || strike.result === 'sink' ? strike.result : 'miss';
      return t(`${firer}.${key}`, { who, cell: cellName(strike), ...wordsFor(ship) });
    }
    const landed = strikes.filter((strike) => isDamage(strike) || strike.result === 'miss');
    const contacts = strikes.filter(({ result }) => result === 'contact').length;
    const sonar = landed.length < strikes.length ? [t(`${firer}.sonar`, { who, contacts })] : [];
    if (landed.length <= 1) return [...landed.map(sentence), ...sonar];
    const tally = t(`${firer}.tally`, { who, hits: landed.filter(isDamage).length });
    // One sentence for each ship that was sunk or named, about the last that happened to it.
    const told = landed.filter((strike) => strike.result === 'sink' || (strike.result === 'hit' && strike.ship));
    const lastOfEach = new Map(told.map((strike) => [shipAmong(roster, strike), strike]));
    return [tally, ...[...lastOfEach.values()].map(sentence), ...sonar];
  };
}
