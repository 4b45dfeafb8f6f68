import type { ReactNode } from 'react';
import type { PresetListing } from '@/lib/protocol/battleship';
import { FleetPicture } from './fleet-picture';
import { useRulesSummary, useRulesTraits } from './summary';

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
