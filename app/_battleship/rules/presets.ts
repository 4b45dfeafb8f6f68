import { useTranslations } from 'next-intl';
import type { SWRResponse } from 'swr';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import type { PresetListing } from '@/lib/protocol/battleship';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { type RequestFailed, useApi } from '../../_browser/api';

export function usePresets(): SWRResponse<PresetListing[], RequestFailed> {
  return useApi<PresetListing[]>('/games/rules', { revalidateIfStale: false, revalidateOnFocus: false });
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
