'use client';

import { Medal, Plus, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Socket } from 'socket.io-client';
import { mutate, type SWRResponse } from 'swr';
import { LOBBY_NAMESPACE, LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Listing, LiveListing } from '@/lib/protocol/room';
import type { ListChange, LobbyEvents, LobbyLists } from '@/lib/protocol/socket';
import { type RequestFailed, useApi } from '../_browser/api';
import { useHeldSeats } from '../_browser/seats';
import { openSocket } from '../_browser/sockets';
import { Link } from '../_ui/link';
import { Notice, Pending, ProblemLine } from '../_ui/notices';
import { MarkedName } from '../_player/player-link';
import { GameRules } from '../_ui/game-rules';
import { TapGuard } from '../_ui/tap-guard';
import { QuickMatch } from './quick-match';
import { OnlineBots } from '../_player/online-bots';

interface Listings {
  readonly open: SWRResponse<Listing[], RequestFailed>;
  readonly live: readonly LiveListing[];
  /** How many people are here, once that is known. */
  readonly online: number | undefined;
}

function changed<Row extends Listing>(rows: readonly Row[], { added, removed }: ListChange<Row>): Row[] {
  const replaced = new Set([...removed, ...added.map(({ game }) => game)]);
  return [...added, ...rows.filter(({ game }) => !replaced.has(game))];
}

const FIRST_PAGE = '/games?page=1';

/** One page of the open games, and the newest in play. The server pushes the first page of each, and a later one is read again. */
function useListings(page: number): Listings {
  const open = useApi<Listing[]>(`/games?page=${page}`, { keepPreviousData: true });
  const { data: live = [], mutate: setLive } = useApi<readonly LiveListing[]>('/games/live');
  const [online, setOnline] = useState<number>();
  const show = useEffectEvent((lists: LobbyLists) => {
    void mutate([FIRST_PAGE], lists.open, { revalidate: false });
    void setLive(lists.live, { revalidate: false });
    if (page > 1) void open.mutate();
  });
  const reread = useEffectEvent(() => void open.mutate());

  useEffect(() => {
    const socket: Socket<LobbyEvents> = openSocket(LOBBY_NAMESPACE, { auth: { push: true } });
    let held: LobbyLists = { open: [], live: [] };
    socket
      .on('lists', (lists) => show((held = lists)))
      .on('update', (change) =>
        show((held = { open: changed(held.open, change.open), live: changed(held.live, change.live) })),
      )
      .on('online', setOnline)
      // If the server is out of reach, this is how the page comes to say so.
      .on('disconnect', () => reread());
    return () => void socket.off().disconnect();
  }, []);

  return { open, live, online };
}

/** Games that come while the page is open go to the end, so that they push no row from under a finger. */
function useInOrderSeen<Game extends Listing>(games: readonly Game[] = []): Game[] {
  const [seen, setSeen] = useState<readonly string[]>([]);
  const listed = games.map(({ game }) => game);
  const order = [...new Set([...seen.filter((game) => listed.includes(game)), ...listed])];
  if (order.join() !== seen.join()) setSeen(order);
  return games.toSorted((a, b) => order.indexOf(a.game) - order.indexOf(b.game));
}

/** An open game to join, or one in play to watch. `row` is its place on the page. */
function LobbyRow({ listing, row }: { listing: Listing | LiveListing; row: number }): ReactNode {
  const t = useTranslations('lobby');
  const { game, owner, ownerId, ownerIsBot, message } = listing;
  const isYours = useHeldSeats().some((held) => held.game === game && held.seat !== 'guest' && !held.finished);
  const isLive = 'player' in listing;
  const host = <MarkedName occupant={{ name: owner, playerId: ownerId, bot: ownerIsBot }} />;
  return (
    <li>
      <TapGuard isUnprompted meaning={row}>
        <Link
          href={`/${isLive ? 'game' : 'join'}/${game}`}
          className="card flex items-center gap-3 overflow-hidden px-4 py-3 hover:border-edge"
        >
          <span className="min-w-0 grow">
            <span className="block font-semibold">
              {isLive
                ? t.rich('versus', {
                    who: () => host,
                    other: () => (
                      <MarkedName occupant={{ ...listing, name: listing.player, bot: listing.playerIsBot }} />
                    ),
                  })
                : host}
            </span>
            {!isLive && <bdi className="line-clamp-2 text-left wrap-anywhere">{message}</bdi>}
            <span className="block text-sm text-muted">
              <GameRules game={listing} isOpen={!isLive} />
            </span>
          </span>
          <span className={isYours ? 'shrink-0 text-sm text-muted' : isLive ? 'button' : 'button button-primary'}>
            {t(isYours ? 'yours' : isLive ? 'watch' : 'join')}
          </span>
        </Link>
      </TapGuard>
    </li>
  );
}

const OPEN_A_GAME = '/create?opponent=anyone';

export function Lobby(): ReactNode {
  const t = useTranslations();
  const [page, setPage] = useState(1);
  const {
    open: { data: games, error },
    live,
    online,
  } = useListings(page);
  // A bot that waits on the ladder keeps its seat for another bot.
  const forPeople = games?.filter(({ ranked, ownerIsBot }) => !(ranked && ownerIsBot));
  const [open, inPlay] = [useInOrderSeen(forPeople), useInOrderSeen(live)];
  return (
    <div className="page flex max-w-3xl flex-col gap-4">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h1 className="heading">{t('lobby.title')}</h1>
        <p className="grow text-sm text-muted">
          {online !== undefined && t('lobby.online', { count: Math.max(1, online) })}
        </p>
        <Link href="/tournaments" className="flex min-h-8 items-center gap-1.5 text-sm underline">
          <Medal />
          {t('tournament.all')}
        </Link>
        <Link href="/leaderboard" className="flex min-h-8 items-center gap-1.5 text-sm underline">
          <Trophy />
          {t('leaderboard.title')}
        </Link>
      </div>
      <QuickMatch />
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
        <p className="grow basis-56 text-muted">{t('lobby.lead')}</p>
        {forPeople?.length !== 0 && (
          <Link href={OPEN_A_GAME} className="button shrink-0 max-sm:px-2 max-sm:text-sm">
            <Plus />
            {t('lobby.open')}
          </Link>
        )}
      </div>
      {games ? <ProblemLine problem={error} /> : <Pending problem={error} />}
      {forPeople?.length === 0 && page === 1 && (
        <div className="card">
          <Notice level="h2" title={t('lobby.empty')} detail={t('lobby.emptyDetail')}>
            <Link href={OPEN_A_GAME} className="button">
              {t('lobby.open')}
            </Link>
            <Link href="/create?opponent=computer" className="button">
              {t('menu.computer')}
            </Link>
          </Notice>
        </div>
      )}
      <ul className="flex flex-col gap-2">
        {open.map((listing, row) => (
          <LobbyRow key={listing.game} row={row} listing={listing} />
        ))}
      </ul>
      <div className="flex justify-center gap-2">
        {page > 1 && (
          <button className="button" onClick={() => setPage(page - 1)}>
            {t('lobby.newer')}
          </button>
        )}
        {games?.length === LOBBY_PAGE_SIZE && (
          <button className="button" onClick={() => setPage(page + 1)}>
            {t('lobby.older')}
          </button>
        )}
      </div>
      {live.length > 0 && (
        <section className="flex flex-col gap-2">
          <h2 className="font-display text-xl font-bold">{t('lobby.live')}</h2>
          <ul className="flex flex-col gap-2">
            {inPlay.map((listing, row) => (
              <LobbyRow key={listing.game} row={open.length + row} listing={listing} />
            ))}
          </ul>
        </section>
      )}
      <OnlineBots />
    </div>
  );
}
