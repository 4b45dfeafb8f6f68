import type { GameKind } from '@/lib/games';
import { RequestFailed } from '../_browser/api';
import type { DeviceGame } from '../game-ui';
import { loadParts } from '../games';

/** Code that cannot be fetched, whether a module or a worker, is a failure of the network like any other. */
export function fetched<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((error: unknown) => {
    throw error instanceof RequestFailed ? error : new RequestFailed('offline');
  });
}

export async function deviceGames(): Promise<(DeviceGame & { readonly kind: GameKind })[]> {
  return (await fetched(loadParts('device'))).map(({ kind, onDevice }) => ({ ...onDevice, kind }));
}

export async function deviceGame(kind: GameKind | undefined): Promise<DeviceGame & { readonly kind: GameKind }> {
  const game = (await deviceGames()).find((one) => !kind || one.kind === kind);
  if (!game) throw new RequestFailed('offline');
  return game;
}
