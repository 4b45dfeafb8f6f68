import { useRouter } from 'next/navigation';
import { startTransition, useRef } from 'react';
import type { CreateRequest, Credentials, SeatCredentials } from '@/lib/protocol/room';
import { USUAL_TIMER } from '@/lib/room/limits';
import { type Action, api, apiOrDevice, problemOf, RequestFailed, SILENCE_MS, useAction } from './api';
import { ON_DEVICE } from './device';
import { ensurePlayer, tryForPlayer } from './player';
import { usePlayerName } from './preferences';
import { browserSecret, holdSeat, markFinished, newToken } from './seats';
import { addSeek, currentSeeks, dropSeek, type Seek, type Wish } from './seeks';

export interface NewGameRequest extends Partial<Omit<CreateRequest, 'name' | 'username' | 'session' | 'browser'>> {
  /** The name of a second person who plays on this device. */
  readonly sharedWith?: string;
}

/** Whether the server is to run the game. If so, this browser now has a player, unless the game can do without one. */
async function prepare({ sharedWith, computer, ranked, opponent }: NewGameRequest, name: string): Promise<boolean> {
  if (sharedWith) return false;
  if (computer) return tryForPlayer(name, AbortSignal.timeout(SILENCE_MS));
  if (ranked || opponent) await ensurePlayer(name);
  else if (!(await tryForPlayer(name))) throw new RequestFailed('offline');
  return true;
}

/** Asks for a seat under the remembered name, and goes to it. With no server in reach, the computer plays on this device. */
function useSeatFrom<Settings extends NewGameRequest>(
  route: string,
  onSeated: (seated: SeatCredentials, settings: Settings) => void,
): Action<[Settings]> {
  const router = useRouter();
  const naming = usePlayerName();
  const unanswered = useRef(new Map<string, string>());

  return useAction(async (settings: Settings) => {
    const isOnServer = await prepare(settings, naming.current());
    const request = { ...settings, name: naming.current(), browser: browserSecret() };
    const asked = JSON.stringify(request);
    const session = unanswered.current.get(asked) ?? newToken();
    unanswered.current.set(asked, session);
    const path = isOnServer ? route : ON_DEVICE + route;
    const ask = isOnServer && settings.computer ? apiOrDevice : api;
    const { game, seat = 'owner' } = await ask<Credentials & Partial<SeatCredentials>>(path, { ...request, session });
    unanswered.current.delete(asked);
    holdSeat(game, seat, session);
    onSeated({ game, seat, session }, settings);
    startTransition(() => router.push(`/game/${game}`));
  });
}

export function useNewGame(): Action<[NewGameRequest]> {
  return useSeatFrom<NewGameRequest>('/games', ({ game, session }, { opponent }) => {
    if (opponent) addSeek({ game, session });
  });
}

/** Calls off the game in which this tab waits. */
export async function stopSeeking({ game, session }: Pick<Seek, 'game' | 'session'>): Promise<void> {
  const problem = await problemOf(api(`/games/${game}/${session}/cancel`, {}));
  if (problem && problem.code !== 'game_over') throw new RequestFailed(problem.code, problem.details);
  dropSeek(game);
  markFinished(game, 'owner');
}

/** One tab has one quick match, so another wish ends the earlier one. */
export function useQuickMatch(): Action<[wish?: Omit<Wish, 'timer'>]> {
  const match = useSeatFrom<Wish & NewGameRequest & { patient: true }>(
    '/quickmatch',
    ({ game, seat, session }, { rules, timer, clock, ranked }) => {
      for (const earlier of currentSeeks().filter((seek) => seek.wish && !seek.isFound && seek.game !== game))
        stopSeeking(earlier).catch(() => dropSeek(earlier.game));
      if (seat === 'owner') addSeek({ game, session, wish: { rules, timer, clock, ranked } });
    },
  );
  return {
    ...match,
    run: (wish = { ranked: false }) => match.run({ ...wish, timer: wish.clock ? 0 : USUAL_TIMER, patient: true }),
  };
}
