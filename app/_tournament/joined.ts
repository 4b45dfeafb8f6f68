import { create } from 'zustand';
import type { PlayerTournament } from '@/lib/protocol/socket';

/** The unfinished tournaments that this browser's player is in. Null until the server has said. */
export const useAllJoined = create<readonly PlayerTournament[] | null>(() => null);

/** Null for one that the player is no longer in, and undefined while that is not known. */
export function useJoined(tournament: string | null | undefined): PlayerTournament | null | undefined {
  return useAllJoined((all) => (all ? (all.find((one) => one.tournament === tournament) ?? null) : undefined));
}
