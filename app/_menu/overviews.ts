import { useEffect, useEffectEvent } from 'react';
import useSWR from 'swr';
import { CHANGES_NAMESPACE, MAX_FOLLOWED_GAMES } from '@/lib/protocol/limits';
import type { Overview, SeatOverview } from '@/lib/protocol/room';
import { api, type ApiError } from '../_browser/api';
import { isOnDevice } from '../_browser/device';
import { dropSeat, followInto, markFinished, type PlayersSeat } from '../_browser/seats';
import { useTurns } from '../_browser/turns';

export interface ReadOverview extends Overview {
  /** The server's clock, less this page's stopwatch. */
  readonly clockOffset: number;
}

/** A seat, and how its game stands. That is undefined until it is known, and null if it could not be read. */
export interface ListedSeat extends PlayersSeat {
  readonly overview: ReadOverview | null | undefined;
}

/** What it learns of a game's end, or of its rematch, is noted among the seats that this browser holds. */
async function overviewFor({ game, seat, session, finished }: PlayersSeat): Promise<ReadOverview | null> {
  try {
    const overview = await api<SeatOverview>(`/games/${game}/${session}/overview`);
    if (overview.stage === 'finished' && (!finished || overview.ending === 'cancelled'))
      markFinished(game, seat, overview);
    if (overview.next) followInto(overview.next, { seat, session });
    return { ...overview, clockOffset: overview.now - performance.now() };
  } catch (error) {
    const { code } = error as ApiError;
    if (code === 'no_such_session') dropSeat(game, session);
    if (code === 'no_such_game') markFinished(game, seat);
    return null;
  }
}

/** Calls `reread` when the server tells of a change in one of these games, without making anyone present at them. */
function useChangesIn(games: readonly string[], reread: (changed: readonly string[]) => void): void {
  const followed = games.slice(0, MAX_FOLLOWED_GAMES).sort().join();
  const onChange = useEffectEvent(reread);
  useEffect(() => {
    if (!followed) return;
    const opening = import('../_browser/sockets').then(
      ({ openSocket }) =>
        openSocket(CHANGES_NAMESPACE, { auth: { games: followed.split(',') } }).on(
          'changed',
          (change: { games: string[] }) => onChange(change.games),
        ),
      () => undefined,
    );
    return () => void opening.then((socket) => socket?.off().disconnect());
  }, [followed]);
}

const keyOf = ({ game, seat }: PlayersSeat): string => `${game}:${seat}`;

async function overviewsFor(seats: readonly PlayersSeat[]): Promise<Record<string, ReadOverview | null>> {
  return Object.fromEntries(
    await Promise.all(seats.map(async (held) => [keyOf(held), await overviewFor(held)] as const)),
  );
}

/** These seats, with their games' overviews. Those in which another person can still move are kept up to date. */
export function useOverviews(seats: readonly PlayersSeat[]): ListedSeat[] {
  // A game that is not among those followed is read again when it becomes the player's move.
  const unfollowed = useTurns().filter(
    (game) => seats.length > MAX_FOLLOWED_GAMES && seats.some((held) => held.game === game),
  );
  const { data, mutate } = useSWR(
    seats.length > 0 ? ['overviews', ...seats.map(keyOf).sort(), ...unfollowed] : null,
    () => overviewsFor(seats),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const listed = seats.map((held) => ({ ...held, overview: data?.[keyOf(held)] }));
  const live = listed.filter(
    ({ game, finished, overview }) =>
      !finished && !isOnDevice(game) && overview !== undefined && !overview?.seats.player?.computer,
  );
  useChangesIn([...new Set(live.map(({ game }) => game))], (changed) => {
    void overviewsFor(seats.filter(({ game }) => changed.includes(game))).then((read) =>
      mutate((held) => ({ ...held, ...read }), { revalidate: false }),
    );
  });
  return listed;
}
