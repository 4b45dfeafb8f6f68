import { useEffect, useState } from 'react';
import type { Socket } from 'socket.io-client';
import { chunk } from '@/lib/arrays';
import { MAX_IMPORTED_AT_ONCE, PLAYER_NAMESPACE } from '@/lib/protocol/limits';
import type { SeatCredentials } from '@/lib/protocol/room';
import type { PlayerEvents, PlayerState } from '@/lib/protocol/socket';
import { api, problemOf, RETRYABLE } from '../_browser/api';
import { isOnDevice } from '../_browser/device';
import { adoptName, forgetPlayer } from '../_browser/player';
import { heldSeats, keepSeat, markOwned, onSeatDropped } from '../_browser/seats';
import { openSocket } from '../_browser/sockets';
import { setTurns } from '../_browser/turns';
import { useAllJoined } from '../_tournament/joined';

// Keeps the seats that this browser holds, and those that the server has for its player, the same.

/** News of a game can overtake the reply that brings its seat, which is then not to be asked for twice. */
const SETTLE_MS = 1_500;
const RETRY_MS = 10_000;

const holds = (game: string): boolean => heldSeats().some((held) => held.game === game && held.seat !== 'guest');

async function fetchSeat(game: string): Promise<void> {
  const { seat, session } = await api<SeatCredentials>(`/games/${game}/connect/me`, {});
  if (!holds(game)) keepSeat(game, seat, session);
  markOwned([{ game, seat, session }]);
}

/** Seats and guests' places from before there was a player, and the results of games on this device, become the player's. */
async function handOverSeats(known: readonly string[]): Promise<void> {
  const unowned = heldSeats().filter(({ game, owned, record }) => !owned && (record ?? !isOnDevice(game)));
  const listed = unowned.filter(({ game }) => known.includes(game));
  if (listed.length > 0) markOwned(listed);
  const others = unowned.filter((held) => !listed.includes(held));
  for (const seats of chunk(others, MAX_IMPORTED_AT_ONCE)) {
    await api('/me/seats', { seats: seats.map(({ game, session, record }) => ({ game, session, record })) });
    markOwned(seats);
  }
}

/** Gives whether it is worth trying again. At first, even a seat that the server knows may have a token that it does not. */
async function syncSeats(games: readonly string[], isFirst: boolean): Promise<boolean> {
  const problems = [];
  for (const game of games) if (!holds(game)) problems.push(await problemOf(fetchSeat(game)));
  problems.push(await problemOf(handOverSeats(isFirst ? [] : games)));
  return problems.some((problem) => problem && RETRYABLE.includes(problem.code));
}

type News = Pick<PlayerState, 'challenges' | 'hunted'>;

/** Gives what the player has to be told. */
export function usePlayerSync(player: string): News {
  const [news, setNews] = useState<News>({ challenges: [], hunted: [] });
  useEffect(() => {
    const socket: Socket<PlayerEvents> = openSocket(PLAYER_NAMESPACE);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest: readonly string[] = [];
    let isFirst = true;
    async function sync(): Promise<void> {
      if (!(await syncSeats(latest, isFirst))) isFirst = false;
      else if (socket.connected) syncAfter(RETRY_MS);
    }
    function syncAfter(delay: number): void {
      clearTimeout(timer);
      timer = setTimeout(() => void sync(), delay);
    }
    socket
      .on('state', ({ name, games, turns, challenges, hunted, tournaments }) => {
        adoptName(name);
        setNews({ challenges, hunted });
        setTurns(turns);
        useAllJoined.setState(tournaments, true);
        latest = games;
        syncAfter(timer ? SETTLE_MS : 0);
      })
      // A proxy that keeps the cookie from a socket would look the same, so the API has the last word.
      .on(
        'signed_out',
        () => void problemOf(api('/me')).then((problem) => problem?.code === 'no_player' && forgetPlayer(player)),
      );
    // A token from before this browser was signed out is void, and its seat may still be the player's.
    const stopWatching = onSeatDropped(() => syncAfter(SETTLE_MS));
    return () => {
      stopWatching();
      setTurns([]);
      useAllJoined.setState(null, true);
      clearTimeout(timer);
      socket.off().disconnect();
    };
  }, [player]);
  return news;
}
