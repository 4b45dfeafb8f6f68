import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import { manifestOf, type Manifest } from '@/lib/battleship/manifest';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { nameShips } from '@/lib/battleship/ship-class';
import { ShipIcon } from '../board/silhouette';

/** Where players choose, a picture shows what there is to choose from. */
const ON_OFFER: Readonly<Partial<Record<Ruleset['fleet'], Manifest>>> = { free: [10, 6, 3, 1], bought: HULL_IDS };

export function FleetPicture({ ruleset }: { ruleset: Ruleset }): ReactNode {
  const t = useTranslations('rules');
  const kinds = ON_OFFER[ruleset.fleet] ?? manifestOf(ruleset);
  return (
    <span
      role="img"
      aria-label={t('picture', { fleet: ruleset.fleet, sizes: kinds.join(', ') })}
      className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5"
      style={{ '--scale': ruleset.fleet === 'fixed' ? '0.875rem' : '0.6875rem' }}
    >
      {nameShips(kinds.map((kind) => ({ kind }))).map(({ shipClass }, index) => (
        <ShipIcon key={index} shipClass={shipClass} />
      ))}
    </span>
  );
}
