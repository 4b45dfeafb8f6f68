import type { SWRResponse } from 'swr';
import type { DailyFigures, SharedFleet } from '@/lib/battleship/hunts/protocol';
import type { Overview } from '@/lib/protocol/room';
import type { Histogram } from '@/lib/protocol/statistics';
import { type RequestFailed, useApi } from '../../_browser/api';
import { usePlayerId } from '../../_browser/player';

// How a fleet's hunters have done, as this browser's player may know it.

export type HuntView = NonNullable<Overview['hunt']>;

const REREAD_MS = { daily: 30_000, shared: 3_000 };

export function useDailyFigures(date: string | null): SWRResponse<DailyFigures, RequestFailed> {
  const reader = usePlayerId() ?? '';
  return useApi(date && `/daily/${encodeURIComponent(date)}#${reader}`, { refreshInterval: REREAD_MS.daily });
}

export function useSharedFleet(id: string | null, { isLive = false } = {}): SWRResponse<SharedFleet, RequestFailed> {
  const reader = usePlayerId() ?? '';
  return useApi(id && `/hunts/${id}#${reader}`, {
    refreshInterval: (fleet) => (isLive && !fleet?.isOpen ? REREAD_MS.shared : 0),
  });
}

export function scoresIn({ shots }: DailyFigures): Histogram {
  return Object.entries(shots).map(([score, hunters]) => [Number(score), hunters]);
}

/** Those with the same score share a place. */
export function placeOf(shots: number, results: SharedFleet['results']): number {
  return 1 + results.filter((other) => other.shots < shots).length;
}
