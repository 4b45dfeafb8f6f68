import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import type { Cell } from '@/lib/battleship/grid';
import { type Testimony, witnessed } from '@/lib/battleship/testimony';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { kept } from '../../_browser/kept';
import { notesKey } from '../notes';

const KEPT_GAMES = 30;

const cell = v.looseObject({ x: v.number(), y: v.number() });
const cells = v.array(cell);
const entrySchema = v.object({
  key: v.string(),
  ruleset: v.looseObject({ width: v.number(), height: v.number() }),
  commitment: v.nullable(v.string()),
  sealedAfter: v.number(),
  manifests: v.record(v.string(), v.array(v.union([v.number(), v.string()]))),
  ownFleet: v.array(cells),
  reports: v.array(v.object({ round: v.number(), owner: cells, player: cells })),
  fired: v.record(v.string(), cells),
});
type Entry = Testimony & { readonly key: string };

/** Those of the games that were played last, newest first. */
const testimonies = kept('testimonies', 'browser', v.looseObject({ games: v.fallback(v.array(v.unknown()), []) }));

function entryIn(games: readonly unknown[], key: string): Entry | undefined {
  const entry = games.find((game) => (game as Partial<Entry> | null)?.key === key);
  return v.safeParse(entrySchema, entry).success ? (entry as Entry) : undefined;
}

function amend(key: string, change: (earlier: Testimony | undefined) => Testimony | undefined): void {
  testimonies.update(({ games }) => {
    const earlier = entryIn(games, key);
    const now = change(earlier);
    return now && now !== earlier
      ? { games: [{ ...now, key }, ...games.filter((game) => game !== earlier)].slice(0, KEPT_GAMES) }
      : {};
  });
}

/** For fire that the server has accepted. */
export function noteFired(view: BattleshipView, orders: readonly Cell[]): void {
  amend(
    notesKey(view),
    (earlier) =>
      earlier && { ...earlier, fired: { ...earlier.fired, [view.round]: orders.map(({ x, y }) => ({ x, y })) } },
  );
}

/** Keeps what this browser is told, beyond the server's reach. What it gives includes this view. */
export function useTestimony(view: BattleshipView, seat: Seat): Testimony | undefined {
  const key = notesKey(view);
  const { games } = testimonies.use();
  useEffect(() => amend(key, (earlier) => witnessed(earlier, view, seat)), [view, seat, key]);
  return useMemo(() => witnessed(entryIn(games, key), view, seat), [games, key, view, seat]);
}
