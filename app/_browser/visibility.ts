import { useEffect, useSyncExternalStore } from 'react';
import { plainTitle } from './turns';

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

export function useIsInView(): boolean {
  return useSyncExternalStore(onVisibilityChange, () => !document.hidden);
}

/** Marks the tab's title for as long as it is rendered, for someone who is looking at another tab. */
export function useTitleAlert(alert: string | false): void {
  useEffect(() => {
    if (!alert) return;
    const before = plainTitle();
    document.title = alert;
    return () => void (plainTitle() === alert && (document.title = before));
  }, [alert]);
}

/** Keeps the screen on, where the browser can. It lets go by itself whenever the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  const isInView = useIsInView();
  useEffect(() => {
    if (!isWanted || !isInView || !('wakeLock' in navigator)) return;
    const lock = navigator.wakeLock.request().catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  }, [isWanted, isInView]);
}
