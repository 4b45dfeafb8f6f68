import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, useMemo } from 'react';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import { type Manifest, manifestOf } from '@/lib/battleship/fleet';
import type { Battleship } from '@/lib/battleship/game';
import type { PresetListing } from '@/lib/battleship/protocol';
import { countShips, type Ruleset } from '@/lib/battleship/ruleset';
import { nameShips } from '@/lib/battleship/ship-names';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { type RequestFailed, useApi } from '../../_browser/api';
import type { RulesProps } from '../../game-ui';
import { ShipIcon } from '../board/ships';

/** In the page's language, where the host has that. */
export function usePresets(): { data: PresetListing[] | undefined; error: RequestFailed | undefined } {
  const locale = useLocale();
  const { data, error } = useApi<PresetListing[]>('/games/rules', {
    revalidateIfStale: false,
    revalidateOnFocus: false,
  });
  return {
    data: useMemo(() => data?.map((preset) => ({ ...preset, ...preset.translations[locale] })), [data, locale]),
    error,
  };
}

/** A game outlives its preset: one that the host has since removed is shown as custom. */
export function useRulesName(rules: string): string {
  const t = useTranslations('rules');
  const { data: presets } = usePresets();
  if (!presets && rules !== CUSTOM_RULES) return '…';
  return presets?.find(({ id }) => id === rules)?.name ?? t('custom');
}

/** These rules, or the default preset in place of one that the host does not offer. */
export function useOffered<Rules>(rules: Rules): Rules | typeof DEFAULT_PRESET {
  const { data: presets } = usePresets();
  return typeof rules === 'string' && presets?.every(({ id }) => id !== rules) ? DEFAULT_PRESET : rules;
}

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

function useRulesSummary(): (rules: Ruleset) => string {
  const t = useTranslations('rules');
  return ({ width, height, fleet, ships, budget = 0 }) =>
    t('summary', { width, height, fleet, budget, ships: countShips(ships) });
}

function useRulesTraits(): (rules: Ruleset) => string {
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
