import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { extendTranscript, type Transcript } from '@/lib/battleship/fair-play/transcript';
import type { Battleship } from '@/lib/battleship/game';
import type { Cell } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/battleship/protocol';
import type { Replay } from '@/lib/protocol/room';
import { type Seat, SEATS } from '@/lib/seat';
import { persisted } from '../../_browser/persisted';
import { seatKey } from '../storage';

const KEPT_GAMES = 30;

const cell = v.looseObject({ x: v.number(), y: v.number() });
const cells = v.array(cell);
const storedSchema = v.object({
  key: v.string(),
  ruleset: v.looseObject({ width: v.number(), height: v.number() }),
  commitment: v.nullable(v.string()),
  sealedAfter: v.number(),
  manifests: v.record(v.string(), v.array(v.union([v.number(), v.string()]))),
  ownFleet: v.array(cells),
  reports: v.array(v.object({ round: v.number(), owner: cells, player: cells })),
  fired: v.record(v.string(), cells),
});
type StoredTranscript = Transcript & { readonly key: string };

/** Those of the games that were played last, newest first. */
const transcripts = persisted('testimonies', 'browser', v.looseObject({ games: v.fallback(v.array(v.unknown()), []) }));

function transcriptIn(games: readonly unknown[], key: string): StoredTranscript | undefined {
  const entry = games.find((game) => (game as Partial<StoredTranscript> | null)?.key === key);
  return v.safeParse(storedSchema, entry).success ? (entry as StoredTranscript) : undefined;
}

function amend(key: string, change: (earlier: Transcript | undefined) => Transcript | undefined): void {
  transcripts.update(({ games }) => {
    const earlier = transcriptIn(games, key);
    const now = change(earlier);
    return now && now !== earlier
      ? { games: [{ ...now, key }, ...games.filter((game) => game !== earlier)].slice(0, KEPT_GAMES) }
      : {};
  });
}

/** For fire that the server has accepted. */
export function noteFired(view: BattleshipView, orders: readonly Cell[]): void {
  amend(
    seatKey(view),
    (earlier) =>
      earlier && { ...earlier, fired: { ...earlier.fired, [view.round]: orders.map(({ x, y }) => ({ x, y })) } },
  );
}

/** Keeps what this browser is told, beyond the server's reach. What it gives includes this view. */
export function useTranscript(view: BattleshipView, seat: Seat): Transcript | undefined {
  const key = seatKey(view);
  const { games } = transcripts.use();
  useEffect(() => amend(key, (earlier) => extendTranscript(earlier, view, seat)), [view, seat, key]);
  return useMemo(() => extendTranscript(transcriptIn(games, key), view, seat), [games, key, view, seat]);
}

/** What this browser was told as a player of a finished game, if it was one. */
export function useKeptTranscript(replay: Replay<Battleship>): { seat: Seat; transcript: Transcript } | undefined {
  const { games } = transcripts.use();
  return useMemo(() => {
    const kept = SEATS.flatMap((seat) => {
      const transcript = extendTranscript(transcriptIn(games, seatKey({ game: replay.game, you: seat })), replay, seat);
      return transcript ? { seat, transcript } : [];
    });
    return kept[0];
  }, [games, replay]);
}
