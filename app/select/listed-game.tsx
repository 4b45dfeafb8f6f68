import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Listing, LiveListing } from '@/lib/protocol/room';
import { useHeldSeats } from '../_browser/seats';
import { screensOf } from '../_room/games';
import { TapGuard } from '../_ui/tap-guard';
import { PlayerName } from '../_ui/who';

/** An open game to join, or one in play to watch. `row` is its place on the page. */
export function LobbyRow({ listing, row }: { listing: Listing | LiveListing; row: number }): ReactNode {
  const t = useTranslations('lobby');
  const { game, kind, owner, message, rules, ruleset, timer } = listing;
  const isYours = useHeldSeats().some((held) => held.game === game && held.seat !== 'guest' && !held.finished);
  const isLive = 'player' in listing;
  const { RulesLine } = screensOf(kind);
  const named = (name: string): ReactNode => <PlayerName occupant={{ name, computer: null }} />;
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
                ? t.rich('versus', { who: () => named(owner), other: () => named(listing.player) })
                : named(owner)}
            </span>
            {!isLive && <bdi className="line-clamp-2 text-left wrap-anywhere">{message}</bdi>}
            <span className="block text-sm text-muted">
              <RulesLine rules={rules} ruleset={ruleset} timer={timer} isOpen={!isLive} />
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
