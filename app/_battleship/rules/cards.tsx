import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import { type Manifest, manifestOf } from '@/lib/battleship/fleet';
import type { Battleship } from '@/lib/battleship/game';
import type { PresetListing } from '@/lib/battleship/protocol';
import { nameShips } from '@/lib/battleship/roster';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { Link } from '../../_ui/link';
import type { RulesProps } from '../../game-ui';
import { ShipIcon } from '../board/ships';
import { Heading, useRulesSummary, useRulesTraits } from './summary';

/** Where players choose, a picture shows what there is to choose from. */
const ON_OFFER: Readonly<Partial<Record<Ruleset['fleet'], Manifest>>> = { free: [10, 6, 3, 1], bought: HULL_IDS };

function FleetPicture({ ruleset }: { ruleset: Ruleset }): ReactNode {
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

export function RulesCard(props: RulesProps<Battleship>): ReactNode {
  const { ruleset } = props;
  const t = useTranslations('rules');
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-medium">
        <Heading {...props} />
      </h2>
      <FleetPicture ruleset={ruleset} />
      <p className="text-sm text-muted">
        {useRulesTraits()(ruleset)}. {ruleset.fleet === 'free' && `${t('handicap')} `}
        <Link href={ruleset.fleet === 'fixed' ? '/rules' : `/rules#${ruleset.fleet}`} className="underline">
          {t('howToPlay')}
        </Link>
      </p>
    </section>
  );
}

export function PresetDetail({ preset: { description, ruleset } }: { preset: PresetListing }): ReactNode {
  return (
    <span className="flex flex-col gap-1.5 text-sm text-muted">
      <span>
        {useRulesSummary()(ruleset)}. <bdi>{description}</bdi>
      </span>
      <FleetPicture ruleset={ruleset} />
      <span className="text-xs">{useRulesTraits()(ruleset)}</span>
    </span>
  );
}
