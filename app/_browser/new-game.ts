import { useRouter } from 'next/navigation';
import { startTransition, useRef } from 'react';
import type { CreateRequest, Credentials, SeatCredentials } from '@/lib/protocol/room';
import { USUAL_TIMER } from '@/lib/room/limits';
import { type Action, api, apiOrDevice, useAction } from './api';
import { ON_DEVICE } from './device';
import { usePlayerName } from './preferences';
import { browserSecret, holdSeat, newToken } from './seats';

export interface NewGameRequest extends Omit<CreateRequest, 'name' | 'username' | 'session' | 'browser'> {
  /** The name of a second person who plays on this device. */
  readonly sharedWith?: string;
}

/** Asks for a seat under the remembered name, and goes to it. With no server in reach, the computer plays on this device. */
function useSeatFrom(route: string): Action<[NewGameRequest]> {
  const router = useRouter();
  const naming = usePlayerName();
  const unanswered = useRef(new Map<string, string>());

  return useAction(async (settings: NewGameRequest) => {
    const request = { ...settings, name: naming.current(), browser: browserSecret() };
    const asked = JSON.stringify(request);
    const session = unanswered.current.get(asked) ?? newToken();
    unanswered.current.set(asked, session);
    const path = settings.sharedWith ? ON_DEVICE + route : route;
    const ask = settings.computer ? apiOrDevice : api;
    const { game, seat = 'owner' } = await ask<Credentials & Partial<SeatCredentials>>(path, { ...request, session });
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
