import { useState } from 'react';
import { type Action, api, RequestFailed, useAction, useApi } from '../_browser/api';
import { tryForPlayer } from '../_browser/player';
import { preferences } from '../_browser/preferences';
import { holdSeat, markAnswered, newToken, tokenToAskWith, unansweredToken } from '../_browser/seats';

// What a visitor can do about a game: sit down, watch, or turn a challenge down.

interface JoinOptions {
  /** For someone who plays both sides: the name is not their player's. */
  readonly isSecondSeat?: boolean;
  readonly onSeated?: () => void;
}

/** Takes the free seat under the name that it is given. */
export function useJoin(game: string, { isSecondSeat = false, onSeated }: JoinOptions = {}): Action<[name: string]> {
  function sitDown(session: string): void {
    holdSeat(game, 'player', session);
    markAnswered(game);
    onSeated?.();
  }

  // A request may have won the seat though its reply never came, now or before a reload.
  const [unanswered, setUnanswered] = useState(() => unansweredToken(game));
  useApi(unanswered ? `/games/${game}/${unanswered}` : null, { onSuccess: () => unanswered && sitDown(unanswered) });

  return useAction(async (asked: string) => {
    if (!isSecondSeat && !(await tryForPlayer(asked))) throw new RequestFailed('offline');
    const name = isSecondSeat ? asked : (preferences.get().name ?? asked);
    const session = tokenToAskWith(game);
    try {
      await api(`/games/${game}/connect/player`, { name, session });
    } catch (error) {
      if (error instanceof RequestFailed && error.code === 'seat_taken') markAnswered(game);
      else setUnanswered(session);
      throw error;
    }
    sitDown(session);
  });
}

export function useWatch(game: string): Action<[name: string]> {
  const [session] = useState(newToken);
  return useAction(async (asked: string) => {
    // A guest can write, and so must be someone who can be blocked or banned.
    if (!(await tryForPlayer(asked))) throw new RequestFailed('offline');
    const name = preferences.get().name ?? asked;
    await api(`/games/${game}/connect/guest`, { name, session });
    holdSeat(game, 'guest', session);
  });
}

export function useDecline(game: string, onDeclined?: () => Promise<unknown>): Action<[]> {
  return useAction(async () => {
    await api(`/games/${game}/decline`, {});
    await onDeclined?.();
  });
}
