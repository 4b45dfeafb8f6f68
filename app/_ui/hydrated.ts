import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False on the server and while its HTML is taken over, when what the browser keeps cannot be shown yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
