import { useState } from 'react';

/** State that holds for one occasion, such as a round or a position, and lapses with it. What is set too late is dropped. */
export function useLapsing<T>(occasion: unknown): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ occasion: unknown; value: T | null }>({ occasion, value: null });
  if (held.occasion !== occasion) hold({ occasion, value: null });
  return [
    held.occasion === occasion ? held.value : null,
    (value) => hold((now) => (now.occasion === occasion ? { occasion, value } : now)),
  ];
}
