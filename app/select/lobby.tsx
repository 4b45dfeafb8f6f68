'use client';

import { Plus, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import { useQuickMatch } from '../_browser/new-game';
import { Notice } from '../_ui/notice';
import { Pending, ProblemLine } from '../_ui/problem';
import { LobbyRow } from './listed-game';
import { useInOrderSeen, useListings } from './listings';

const OPEN_PER_GAME = '/create?opponent=anyone';

export function Lobby(): ReactNode {
  const t = useTranslations();
  const [page, setPage] = useState(1);
  const {
    open: { data: games, error },
    live,
  } = useListings(page);
  const [open, inPlay] = [useInOrderSeen(games), useInOrderSeen(live)];
  const match = useQuickMatch();
  return (
    <div className="page flex max-w-3xl flex-col gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="heading grow max-sm:w-full">{t('lobby.title')}</h1>
        <button className="button button-primary max-sm:grow" onClick={() => match.run()}>
          <Zap />
          {t(match.busy ? 'menu.matching' : 'menu.quick')}
        </button>
        {games?.length !== 0 && (
          <Link href={OPEN_PER_GAME} className="button max-sm:grow">
            <Plus />
            {t('lobby.open')}
          </Link>
        )}
      </div>
      <p className="text-muted">{t('lobby.lead')}</p>
      {games ? <ProblemLine problem={match.problem ?? error} /> : <Pending problem={error} />}
      {games?.length === 0 && page === 1 && (
        <div className="card">
          <Notice level="h2" title={t('lobby.empty')} detail={t('lobby.emptyDetail')}>
            <Link href={OPEN_PER_GAME} className="button">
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
    </div>
  );
}
