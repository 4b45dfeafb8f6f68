import { useState } from 'react';

/** Something that holds for one round, and lapses with it. */
export function useThisRound<T>(round: number): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ round: number; value: T | null } | null>(null);
  return [held?.round === round ? held.value : null, (value) => setHeld({ round, value })];
}
