import { useRouter } from 'next/navigation';
import { startTransition, useSyncExternalStore } from 'react';
import type { OwnDays } from '@/lib/battleship/hunts/protocol';
import { localDateAt } from '@/lib/calendar';
import type { Credentials } from '@/lib/protocol/room';
import { type Action, api, useAction, useApi } from '../../_browser/api';
import { ensurePlayer, usePlayerId } from '../../_browser/player';
import { usePlayerName } from '../../_browser/preferences';
import { heldSeats, holdSeat } from '../../_browser/seats';

function onNewDate(changed: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function look(): void {
    changed();
    clearTimeout(timer);
    timer = setTimeout(look, new Date().setHours(24, 0, 1) - Date.now());
  }
  look();
  // A phone that sleeps stops its timers, and may wake in another time zone.
  document.addEventListener('visibilitychange', look);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', look);
  };
}

/** By this device's calendar. Null in the page as it is built. */
export function useToday(): string | null {
  return useSyncExternalStore(
    onNewDate,
    () => localDateAt(Date.now()),
    () => null,
  );
}

/** Undefined while it is being read, and for a browser that has no player. */
export function useOwnDays(): OwnDays | undefined {
  const [player, today] = [usePlayerId(), useToday()];
  return useApi<OwnDays>(player && today ? `/me/daily?date=${today}#${player}` : null).data;
}

/** Goes to this player's game at a hunt, which the server opens if there is none. */
export function useHunting(): Action<[hunt: { id: string; isDaily: boolean }]> {
  const router = useRouter();
  const naming = usePlayerName();
  return useAction(async ({ id, isDaily }) => {
    await ensurePlayer(naming.current());
    const { game, session } = await (isDaily
      ? api<Credentials>('/daily', { date: id })
      : api<Credentials>(`/hunts/${id}/start`, {}));
    if (!heldSeats().some((held) => held.session === session)) holdSeat(game, 'owner', session);
    startTransition(() => router.push(`/game/${game}`));
  });
}
