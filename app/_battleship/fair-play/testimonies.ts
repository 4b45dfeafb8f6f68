import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { type Testimony, witnessed } from '@/lib/battleship/testimony';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { kept } from '../../_browser/kept';
import { notesKey } from '../notes';

const KEPT_GAMES = 30;

const cell = v.looseObject({ x: v.number(), y: v.number() });
const entrySchema = v.object({
  key: v.string(),
  commitment: v.string(),
  sealedAfter: v.number(),
  manifest: v.array(v.union([v.number(), v.string()])),
  told: v.array(v.object({ round: v.number(), aims: v.array(cell), strikes: v.array(cell) })),
});
type Entry = Testimony & { readonly key: string };

/** Those of the games that were played last, newest first. */
const testimonies = kept('testimonies', 'browser', v.looseObject({ games: v.fallback(v.array(v.unknown()), []) }));

function entryIn(games: readonly unknown[], key: string): Entry | undefined {
  const entry = games.find((game) => (game as Partial<Entry> | null)?.key === key);
  return v.safeParse(entrySchema, entry).success ? (entry as Entry) : undefined;
}

/** Keeps what this browser is told of the other fleet, beyond the server's reach. */
export function useTestimony(view: BattleshipView, seat: Seat): Testimony | undefined {
  const key = notesKey(view);
  const { games } = testimonies.use();

  useEffect(() => {
    testimonies.update(({ games: before }) => {
      const earlier = entryIn(before, key);
      const now = witnessed(earlier, view, seat);
      return now && now !== earlier
        ? { games: [{ ...now, key }, ...before.filter((game) => game !== earlier)].slice(0, KEPT_GAMES) }
        : {};
    });
  }, [view, seat, key]);
  return useMemo(() => entryIn(games, key), [games, key]);
}
