import { useState } from 'react';

/** State that holds for one occasion, such as a round or a position, and lapses with it. What is set too late is dropped. */
export function useKeyedState<T>(key: unknown): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ key: unknown; value: T | null }>({ key, value: null });
  if (held.key !== key) hold({ key, value: null });
  return [held.key === key ? held.value : null, (value) => hold((now) => (now.key === key ? { key, value } : now))];
}
