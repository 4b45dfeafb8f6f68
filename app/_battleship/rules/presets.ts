import { useLocale, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import type { PresetListing } from '@/lib/protocol/battleship';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { type RequestFailed, useApi } from '../../_browser/api';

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
