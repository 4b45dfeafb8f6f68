import { useState } from 'react';
import { useAction, type Action } from '../_browser/action';
import { api, useApi } from '../_browser/api';
import { holdSeat, newSecret, tabSeats } from '../_browser/seats';

/** Takes the free seat under the name that it is given. */
export function useJoin(game: string): Action<[name: string]> {
  // A request from before a reload may have won the seat, though its reply never came.
  const [earlier] = useState(() => tabSeats.get().asked[game]);
  useApi(earlier ? `/games/${game}/${earlier}` : null, {
    onSuccess: () => earlier && holdSeat(game, 'player', earlier),
  });

  return useAction(async (name: string) => {
    const session = tabSeats.get().asked[game] ?? newSecret();
    tabSeats.update(({ asked }) => ({ asked: { ...asked, [game]: session } }));
    await api(`/games/${game}/connect/player`, { name, session });
    holdSeat(game, 'player', session);
  });
}
