import { create } from 'zustand';

/** The games in which another person is waiting for this browser's player, soonest deadline first. */
export const useTurns = create<readonly string[]>(() => []);

/** The app's icon shows how many they are. */
export function setTurns(turns: readonly string[]): void {
  useTurns.setState(turns, true);
  if ('setAppBadge' in navigator) navigator.setAppBadge(turns.length).catch(() => undefined);
}

/** The tab's title without the count of those. */
export function plainTitle(): string {
  return document.title.replace(/^\(\d+\)\u00a0/, '');
}
