import type { Overview } from '@/lib/protocol/room';

// Tells the games that this browser runs by itself from those of the server. They are run by app/_device.

const ID_PREFIX = 'device-';
const ID_LENGTH = 14;

/** Before the path of a request to the API, this has the browser answer it by itself. */
export const ON_DEVICE = '/device';

/** The IndexedDB database that holds them. */
export const DEVICE_DATABASE = 'wardroom';

export function deviceGameId(token: string): string {
  return ID_PREFIX + token.slice(0, ID_LENGTH);
}

export function isOnDevice(game: string): boolean {
  return game.startsWith(ID_PREFIX);
}

/** Whether two people play it by handing this device back and forth. */
export function isShared({ game, seats }: Pick<Overview, 'game' | 'seats'>): boolean {
  return isOnDevice(game) && !seats.player?.computer;
}

export function isDevicePath(path: string): boolean {
  return path.startsWith(`${ON_DEVICE}/`) || path.startsWith(`/games/${ID_PREFIX}`);
}

/** Holds the files of games that were opened last. */
export const FILES_DATABASE = 'wardroom-files';
