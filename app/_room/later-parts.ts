import { useEffect } from 'react';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';

// Parts of a room that a seated player's first move does not wait for.

export const JoinScreen = lazy(() => import('./join-screen').then((loaded) => loaded.JoinScreen), {
  Fallback: Loading,
});
export const Chat = lazy(() => import('./chat').then((loaded) => loaded.Chat));
export const GameMenu = lazy(() => import('./game-menu').then((loaded) => loaded.GameMenu), {
  onMissing: ({ onClose }) => onClose(),
});
export const AfterGame = lazy(() => import('./after-game').then((loaded) => loaded.AfterGame));
export const AfterCancelling = lazy(() => import('./after-game').then((loaded) => loaded.AfterCancelling));

/** Fetches them during play, so that the end of the game needs no network, and no later version. */
export function useLaterParts(hasBegun: boolean): void {
  useEffect(() => {
    if (hasBegun) for (const part of [Chat, GameMenu, AfterGame]) part.preload();
  }, [hasBegun]);
}
