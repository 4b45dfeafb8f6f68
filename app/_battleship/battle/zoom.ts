import type { Cell } from '@/lib/battleship/grid';
import { useKeyedState } from '../../_browser/lapsing';

export interface Zoom {
  readonly on: Cell | null;
  readonly toggle: () => void;
}

/**
 * A cramped board zooms in when the player aims, and out again for the result. Its button overrules that until
 * the aim is next taken or given up. `fallback` is where to look when there is no aim.
 */
export function useZoom(isCramped: boolean, aim: Cell | null, fallback: Cell = { x: 0, y: 0 }): Zoom {
  const [overruled, setZoomed] = useKeyedState<boolean>(aim !== null);
  const isZoomed = overruled ?? aim !== null;
  return { on: isCramped && isZoomed ? (aim ?? fallback) : null, toggle: () => setZoomed(!isZoomed) };
}
