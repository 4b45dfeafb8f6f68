import { useSyncExternalStore } from 'react';
import { HANDOFF_FRAGMENT } from '@/lib/pages';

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

/** The code in a link that was made for another device. */
export function useHandoffCode(): string | null {
  const fragment = `#${useFragment() ?? ''}`;
  return fragment.startsWith(HANDOFF_FRAGMENT) ? fragment.slice(HANDOFF_FRAGMENT.length) : null;
}

export function clearFragment(): void {
  history.replaceState(null, '', location.pathname);
  dispatchEvent(new Event('hashchange'));
}
