import { useEffect } from 'react';
import { lazy } from '../_ui/lazy';

// Parts of a room that the first move does not wait for.

export const Chat = lazy(() => import('./chat').then((loaded) => loaded.Chat));
export const GameMenu = lazy(() => import('./game-menu').then((loaded) => loaded.GameMenu), {
  onMissing: ({ onClose }) => onClose(),
});
export const ReportGame = lazy(() => import('./report-game').then((loaded) => loaded.ReportGame), { isQuiet: true });
export const AfterGame = lazy(() => import('./after-game').then((loaded) => loaded.AfterGame));
export const AfterCancelling = lazy(() => import('./after-game').then((loaded) => loaded.AfterCancelling));

/** Fetches them during play, so that the end of the game needs no network, and no later version. */
export function useLaterParts(hasBegun: boolean): void {
  useEffect(() => {
    if (hasBegun) for (const part of [Chat, GameMenu, AfterGame]) part.preload();
  }, [hasBegun]);
}
