import { useState } from 'react';
import type { Line } from '@/lib/checkers/line';

/** The ply that is shown. It follows the game, but for a look back, which the next move or take-back ends. */
export function useCursor({ moves: { length } }: Line): [ply: number, go: (ply: number) => void] {
  const [look, setLook] = useState({ length, ply: length });
  if (look.length !== length) setLook({ length, ply: length });
  return [look.length === length ? look.ply : length, (ply) => setLook({ length, ply })];
}
