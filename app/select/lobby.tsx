'use client';

import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Listing } from '@/lib/protocol/room';
import { useHeldSeats } from '../_browser/seats';
import { screensOf } from '../_room/games';
import { Notice } from '../_ui/notice';
import { Pending, ProblemLine } from '../_ui/problem';
import { Who } from '../_ui/who';
import { useOpenGames } from './open-games';

const OPEN_A_GAME = '/create?opponent=anyone';

function OpenGame({ listing: { game, kind, owner, message, rules, ruleset } }: { listing: Listing }): ReactNode {
  const t = useTranslations('lobby');
  const isYours = useHeldSeats().some((held) => held.game === game);
  const { RulesLine } = screensOf(kind);
  return (
    <li>
      <Link href={`/join/${game}`} className="card flex items-center gap-3 overflow-hidden px-4 py-3 hover:border-edge">
        <span className="min-w-0 grow">
          <span className="block font-semibold">
            <Who occupant={{ name: owner, computer: null }} />
          </span>
          <bdi className="line-clamp-2 text-left wrap-anywhere">{message}</bdi>
          <span className="block text-sm text-muted">
            <RulesLine rules={rules} ruleset={ruleset} />
          </span>
        </span>
        <span className={isYours ? 'shrink-0 text-sm text-muted' : 'button button-primary'}>
          {t(isYours ? 'yours' : 'join')}
        </span>
      </Link>
    </li>
  );
}

export function Lobby(): ReactNode {
  const t = useTranslations();
  const [page, setPage] = useState(1);
  const { data: games, error } = useOpenGames(page);
  return (
    <div className="page flex max-w-3xl flex-col gap-4">
      <div className="flex items-center justify-between gap-3">
        <h1 className="heading">{t('lobby.title')}</h1>
        <Link href={OPEN_A_GAME} className="button">
          <Plus />
          {t('lobby.open')}
        </Link>
      </div>
      <p className="text-muted">{t('lobby.lead')}</p>
      {games ? <ProblemLine problem={error} /> : <Pending problem={error} />}
      {games?.length === 0 && page === 1 && (
        <div className="card">
          <Notice level="h2" title={t('lobby.empty')} detail={t('lobby.emptyDetail')}>
            <Link href={OPEN_A_GAME} className="button button-primary">
              {t('lobby.open')}
            </Link>
            <Link href="/create?opponent=computer" className="button">
              {t('menu.computer')}
            </Link>
          </Notice>
        </div>
      )}
      <ul className="flex flex-col gap-2">
        {games?.map((listing) => (
          <OpenGame key={listing.game} listing={listing} />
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
    </div>
  );
}
