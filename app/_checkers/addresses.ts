import { fenOf } from '@/lib/checkers/fen';
import { isStart, type Position } from '@/lib/checkers/position';
import { VARIANTS } from '@/lib/checkers/variants';

/** What /checkers shows in place of the game on this device. */
export type View = 'analysis' | 'setup' | 'practice';

export function addressOf(view?: View): string {
  return view ? `/checkers?view=${view}` : '/checkers';
}

/** From /checkers itself. It asks the server for no page. */
export function goTo(view?: View, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how === 'pushState' && location.pathname + location.search !== addressOf(view) ? how : 'replaceState'](
    null,
    '',
    addressOf(view),
  );
  scrollTo(0, 0);
}

/** For /checkers and /create. */
export function queryFor(position: Position, isFenWanted = true): string {
  const rules = `rules=${VARIANTS[position.variant].rules}`;
  return isFenWanted || !isStart(position) ? `${rules}&fen=${fenOf(position)}` : rules;
}
