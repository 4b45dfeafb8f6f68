import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { gameIn } from '@/lib/pages';
import { plainTitle, useTurns } from '../_browser/turns';
import { useAllJoined } from '../_tournament/joined';
import { lazy } from '../_ui/lazy';
import { usePushUpkeep } from './push';
import { usePlayerSync } from './sync';

const Banners = lazy(() => import('./banners').then((loaded) => loaded.Banners), { isQuiet: true });
const TournamentCalls = lazy(() => import('../_tournament/calls').then((loaded) => loaded.TournamentCalls), {
  isQuiet: true,
});

/** Shows in the tab's title how many games are waiting. The game that is open speaks for itself. */
function useTurnCount(shown: string | undefined): void {
  const turns = useTurns();
  const count = turns.length;
  // The space is one that no name can begin a title with.
  const prefix = turns.some((game) => game !== shown) ? `(${count})\u00a0` : '';
  useEffect(() => {
    if (!prefix) return;
    function mark(): void {
      if (document.title && !document.title.startsWith(prefix)) document.title = prefix + plainTitle();
    }
    // Each page sets its own title.
    const observer = new MutationObserver(mark);
    observer.observe(document.head, { childList: true, characterData: true, subtree: true });
    mark();
    return () => {
      observer.disconnect();
      document.title = plainTitle();
    };
  }, [prefix]);
}

/** Keeps this browser in step with its player, and shows their news. */
export function PlayerNews({ player }: { player: string }): ReactNode {
  const shown = gameIn(usePathname());
  useTurnCount(shown);
  usePushUpkeep(player, shown);
  const news = usePlayerSync(player);
  const tournaments = useAllJoined() ?? [];
  return (
    <>
      {tournaments.length > 0 && <TournamentCalls tournaments={tournaments} />}
      {news.challenges.length + news.hunted.length > 0 && <Banners {...news} />}
    </>
  );
}
