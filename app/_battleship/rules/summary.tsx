import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countShips } from '@/lib/battleship/fleet-list';
import type { Battleship } from '@/lib/battleship/game';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { RulesProps } from '../../_room/games';
import { FleetPicture } from './fleet-picture';
import { useRulesName } from './presets';

export function useRulesSummary(): (rules: LayoutRules) => string {
  const t = useTranslations('rules');
  return ({ width, height, ships }) => t('summary', { width, height, ships: countShips(ships) });
}

export function RulesLine({ rules, ruleset, timer }: RulesProps<Battleship>): ReactNode {
  const t = useTranslations('timer');
  return (
    <>
      <bdi>{useRulesName(rules)}</bdi> · {useRulesSummary()(ruleset)}
      {timer > 0 && ` · ${t('aRound', { seconds: timer })}`}
    </>
  );
}

export function RulesCard(props: RulesProps<Battleship>): ReactNode {
  const { ruleset } = props;
  const t = useTranslations('rules');
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-medium">
        <RulesLine {...props} />
      </h2>
      <FleetPicture ships={ruleset.ships} />
      <p className="text-sm text-muted">
        {t('simultaneous')} · {t(`spacing.${ruleset.spacing}`)}
      </p>
    </section>
  );
}
