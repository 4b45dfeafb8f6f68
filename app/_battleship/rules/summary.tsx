import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { countShips } from '@/lib/battleship/fleet-list';
import type { Battleship } from '@/lib/battleship/game';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import type { RulesProps } from '../../_room/games';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { FleetPicture } from './fleet-picture';
import { useRulesName } from './presets';

export function useRulesSummary(): (rules: Ruleset) => string {
  const t = useTranslations('rules');
  return ({ width, height, fleet, ships, budget = 0 }) =>
    t('summary', { width, height, fleet, budget, ships: countShips(ships) });
}

export function useRulesTraits(): (rules: Ruleset) => string {
  const t = useTranslations('rules');
  return ({ turns, spacing, salvo, namesHits }) =>
    [t(`turns.${turns}`), salvo && t('salvo'), t(`spacing.${spacing}`), namesHits && t('namesHits')]
      .filter(Boolean)
      .join(' · ');
}

function Heading({ rules, ruleset, timer }: RulesProps<Battleship>): ReactNode {
  const t = useTranslations('timer');
  return (
    <>
      <bdi>{useRulesName(rules)}</bdi> · {useRulesSummary()(ruleset)}
      {timer > 0 && ` · ${t('aRound', { seconds: timer })}`}
    </>
  );
}

/** A preset's name says how it is played. Custom rules have to be spelled out. */
export function RulesLine(props: RulesProps<Battleship>): ReactNode {
  const traits = useRulesTraits()(props.ruleset);
  return (
    <>
      <Heading {...props} />
      {props.rules === CUSTOM_RULES && ` · ${traits}`}
    </>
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
