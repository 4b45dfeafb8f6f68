import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { PresetListing } from '@/lib/battleship/protocol';
import { countShips, type Ruleset } from '@/lib/battleship/ruleset';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { apiOrDevice, type RequestFailed, useApi } from '../../_browser/api';
import type { RulesProps } from '../../game-ui';
import { keptPresets } from '../storage';
import { useTimeName } from '../../_ui/time-words';

/** In the page's language, where the host has that. */
export function usePresets(): { data: PresetListing[] | undefined; error: RequestFailed | undefined } {
  const locale = useLocale();
  const { list: kept } = keptPresets.use();
  const { data = kept.length > 0 ? kept : undefined, error } = useApi<PresetListing[]>(
    '/games/rules',
    {
      revalidateIfStale: false,
      revalidateOnFocus: false,
      onSuccess: (list) => keptPresets.update(() => ({ list })),
    },
    apiOrDevice,
  );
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

/** A host may have removed the preset that was to replace another. */
function replacementOf(preset: PresetListing, presets: readonly PresetListing[]): PresetListing | undefined {
  return presets.find(({ id }) => id === preset.replacedBy);
}

/** Those that a new game can be given. */
export function offeredAmong(presets: readonly PresetListing[]): PresetListing[] {
  return presets.filter((preset) => !replacementOf(preset, presets));
}

/** These rules, or the preset that the host offers in their place. */
export function useOffered<Rules>(rules: Rules): Rules | string {
  const { data: presets } = usePresets();
  if (typeof rules !== 'string' || !presets) return rules;
  const preset = presets.find(({ id }) => id === rules);
  return preset ? (replacementOf(preset, presets) ?? preset).id : DEFAULT_PRESET;
}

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

export function Heading({ rules, ruleset, time }: RulesProps<Battleship>): ReactNode {
  const timeName = useTimeName('battleship', time);
  return (
    <>
      <bdi>{useRulesName(rules)}</bdi> · {useRulesSummary()(ruleset)}
      {timeName && ` · ${timeName}`}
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
