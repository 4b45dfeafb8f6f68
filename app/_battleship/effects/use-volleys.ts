import { useEffect, useState } from 'react';
import type { RoundReport } from '@/lib/battleship/events';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { bySeat, type BySeat, type Seat, SEATS } from '@/lib/seat';
import { type Volley, volleysAfter } from './volleys';

/** New fire cuts short what is still being shown in the same waters, unless that is a sinking. */
function withNewFire(shown: readonly Volley[], fresh: readonly Volley[]): readonly Volley[] {
  if (fresh.length === 0) return shown;
  const sinking = shown.slice(-1).filter(({ impacts }) => impacts.some(({ result }) => result === 'sink'));
  return [...sinking, ...fresh];
}

const NONE: BySeat<readonly Volley[]> = { owner: [], player: [] };

/**
 * By whose waters it lands in, the fire that is being shown. It holds nothing back: the page has all the facts at once,
 * and only their look waits. `seenAtFirst` is how many rounds need no showing when the board first appears.
 */
export function useVolleys(
  rules: LayoutRules,
  history: readonly RoundReport[],
  first: Seat,
  seenAtFirst = history.length,
): BySeat<readonly Volley[]> {
  const [{ seen, volleys }, show] = useState({ seen: seenAtFirst, volleys: NONE });
  if (seen !== history.length) {
    const fresh = volleysAfter(rules, history, seen, first);
    const into = (seat: Seat): readonly Volley[] =>
      withNewFire(
        volleys[seat],
        fresh.filter(({ target }) => target === seat),
      );
    show({ seen: history.length, volleys: history.length < seen ? NONE : bySeat(into) });
  }
  useEffect(() => {
    if (volleys === NONE) return;
    const end = Math.max(0, ...SEATS.flatMap((seat) => volleys[seat].map((volley) => volley.end)));
    const timer = setTimeout(() => show((now) => ({ ...now, volleys: NONE })), end);
    return () => clearTimeout(timer);
  }, [volleys]);
  return volleys;
}

export function isShowingFire(volleys: BySeat<readonly Volley[]>): boolean {
  return volleys !== NONE;
}
