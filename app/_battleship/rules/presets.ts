import { useTranslations } from 'next-intl';
import type { SWRResponse } from 'swr';
import type { PresetListing } from '@/lib/protocol/battleship';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { useApi, type RequestFailed } from '../../_browser/api';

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
