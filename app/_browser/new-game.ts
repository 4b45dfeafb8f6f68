import { useRouter } from 'next/navigation';
import { startTransition, useRef } from 'react';
import type { CreateRequest } from '@/lib/protocol/battleship';
import type { Ticket } from '@/lib/protocol/room';
import { useAction, type Action } from './action';
import { api } from './api';
import { useNaming } from './name';
import { holdSeat, newSecret } from './seats';

export type NewGame = Omit<CreateRequest, 'name' | 'username' | 'session'>;

/** Creates a game under the remembered name, and goes to it. */
export function useNewGame(): Action<[NewGame]> {
  const router = useRouter();
  const naming = useNaming();
  const unanswered = useRef(new Map<string, string>());

  return useAction(async (settings: NewGame) => {
    const request = { ...settings, name: naming.current() };
    const asked = JSON.stringify(request);
    const session = unanswered.current.get(asked) ?? newSecret();
    unanswered.current.set(asked, session);
    const { game } = await api<Ticket>('/games', { ...request, session });
    unanswered.current.delete(asked);
    holdSeat(game, 'owner', session);
    startTransition(() => router.push(`/game/${game}`));
  });
}
