import { useState } from 'react';
import { useAction, type Action } from '../_browser/action';
import { api, RequestFailed, useApi } from '../_browser/api';
import { holdSeat, markAnswered, tokenToAskWith, unansweredToken } from '../_browser/seats';

function sitDown(game: string, session: string): void {
  holdSeat(game, 'player', session);
  markAnswered(game);
}

/** Takes the free seat under the name that it is given. */
export function useJoin(game: string): Action<[name: string]> {
  // A request may have won the seat though its reply never came, now or before a reload.
  const [unanswered, setUnanswered] = useState(() => unansweredToken(game));
  useApi(unanswered ? `/games/${game}/${unanswered}` : null, {
    onSuccess: () => unanswered && sitDown(game, unanswered),
  });

  return useAction(async (name: string) => {
    const session = tokenToAskWith(game);
    try {
      await api(`/games/${game}/connect/player`, { name, session });
    } catch (error) {
      if (error instanceof RequestFailed && error.code === 'seat_taken') markAnswered(game);
      else setUnanswered(session);
      throw error;
    }
    sitDown(game, session);
  });
}
