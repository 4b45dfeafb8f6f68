import * as v from 'valibot';
import { createStore, useStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** Another tab has cleared the storage, to start afresh. This one must not write back what it still remembers. */
if (typeof window !== 'undefined') addEventListener('storage', ({ key }) => key === null && location.reload());

/** A value that the browser keeps. docs/architecture.md lists the keys. */
export interface Persisted<T> {
  readonly use: () => T;
  readonly get: () => T;
  readonly update: (change: (value: T) => Partial<T>) => void;
}

/**
 * The schema must have a fallback for every field: it also makes the first value, and one unreadable field must not cost the others.
 * It is Valibot's, which adds a tenth of what zod would to each page.
 * It should be loose, so that a tab left open through an upgrade keeps what the newer pages add.
 */
export function persisted<T extends object>(
  key: string,
  scope: 'browser' | 'tab',
  schema: v.GenericSchema<unknown, T>,
): Persisted<T> {
  const name = `wardroom:${key}`;
  const storage = createJSONStorage<T>(() => (scope === 'tab' ? window.sessionStorage : window.localStorage));
  const store = createStore<T>()(
    persist(() => v.parse(schema, {}), {
      name,
      storage,
      merge: (stored, current) => (v.is(schema, stored) ? v.parse(schema, stored) : current),
    }),
  );
  const reread = (): void => void (storage && store.persist.rehydrate());
  if (storage) addEventListener('storage', (event) => event.key === name && reread());

  return {
    use: function useKept(): T {
      return useStore(store);
    },
    get: store.getState,
    update(change) {
      // Another tab may have written since this one last heard.
      if (scope === 'browser') reread();
      store.setState(change);
    },
  };
}
