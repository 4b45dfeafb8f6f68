import { useRouter } from 'next/navigation';
import { startTransition, useRef } from 'react';
import type { CreateRequest, Credentials, SeatCredentials } from '@/lib/protocol/room';
import { USUAL_TIMER } from '@/lib/room/limits';
import { type Action, api, useAction } from './api';
import { usePlayerName } from './preferences';
import { browserSecret, holdSeat, newToken } from './seats';

export type NewGameRequest = Omit<CreateRequest, 'name' | 'username' | 'session' | 'browser'>;

/** Asks for a seat under the remembered name, and goes to it. */
function useSeatFrom(route: string): Action<[settings: object]> {
  const router = useRouter();
  const naming = usePlayerName();
  const unanswered = useRef(new Map<string, string>());

  return useAction(async (settings: object) => {
    const request = { ...settings, name: naming.current(), browser: browserSecret() };
    const asked = JSON.stringify(request);
    const session = unanswered.current.get(asked) ?? newToken();
    unanswered.current.set(asked, session);
    const { game, seat = 'owner' } = await api<Credentials & Partial<SeatCredentials>>(route, { ...request, session });
    unanswered.current.delete(asked);
    holdSeat(game, seat, session);
    startTransition(() => router.push(`/game/${game}`));
  });
}

export function useNewGame(): Action<[NewGameRequest]> {
  return useSeatFrom('/games');
}

export function useQuickMatch(): Action<[]> {
  const match = useSeatFrom('/quickmatch');
  return { ...match, run: () => match.run({ timer: USUAL_TIMER }) };
}
