import type { Line } from '@/lib/checkers/line';
import { useKeyedState } from '../_browser/lapsing';

/** The ply that is shown. It follows the game, but for a look back, which the next move or take-back ends. */
export function useCursor({ moves: { length } }: Line): [ply: number, go: (ply: number) => void] {
  const [ply, go] = useKeyedState<number>(length);
  return [ply ?? length, go];
}
