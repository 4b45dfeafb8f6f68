import { useSyncExternalStore } from 'react';

function onFragmentChange(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** What follows the "#" in the address, which can change with no new page. Null while the page is being built. */
export function useFragment(): string | null {
  return useSyncExternalStore(
    onFragmentChange,
    () => location.hash.slice(1),
    () => null,
  );
}

export function clearFragment(): void {
  history.replaceState(null, '', location.pathname);
  dispatchEvent(new Event('hashchange'));
}
