import { useMemo } from 'react';
import * as v from 'valibot';
import type { Overview } from '@/lib/protocol/room';
import { opponentOf, resultFor, RESULTS, type Seat, type Viewer, VIEWERS } from '@/lib/seat';
import { isShared } from './device';
import { persisted } from './persisted';

const REMEMBERED_SEATS = 2_000;

const heldSeatSchema = v.object({
  game: v.string(),
  seat: v.picklist(VIEWERS),
  session: v.string(),
  finished: v.optional(v.boolean()),
  /** For a game that was cancelled, or is gone. */
  unlisted: v.optional(v.boolean()),
  /** Whether the server knows it as a seat of this browser's player. */
  owned: v.optional(v.boolean()),
  /** For a finished game that counts. `against` is a level of the computer, or null. */
  record: v.fallback(
    v.optional(v.object({ kind: v.string(), against: v.nullable(v.string()), result: v.picklist(RESULTS) })),
    undefined,
  ),
});
export type HeldSeat = v.InferOutput<typeof heldSeatSchema>;
export type PlayersSeat = HeldSeat & { readonly seat: Seat };

const tokens = persisted(
  'seats',
  'browser',
  v.looseObject({
    /** Newest first. Entries are checked one by one, so that an unreadable one costs no other seat. */
    seats: v.fallback(v.array(v.unknown()), []),
    /** Tells quick match which open games are this browser's own. */
    browser: v.fallback(v.optional(v.string()), undefined),
    /** By game, the token with which a seat was asked for, until the reply has come. */
    asked: v.fallback(v.record(v.string(), v.string()), {}),
  }),
);

export const tabSeats = persisted(
  'tab',
  'tab',
  v.looseObject({
    /** By game, the seat that this tab plays. */
    playing: v.fallback(v.record(v.string(), v.picklist(VIEWERS)), {}),
  }),
);

function isHeldSeat(entry: unknown): entry is HeldSeat {
  return v.is(heldSeatSchema, entry);
}

/** One browser may hold both seats of a game. */
export function useHeldSeats(): HeldSeat[] {
  const { seats } = tokens.use();
  return useMemo(() => seats.filter(isHeldSeat), [seats]);
}

export function heldSeats(): HeldSeat[] {
  return tokens.get().seats.filter(isHeldSeat);
}

export function usePlayersSeats(): PlayersSeat[] {
  return useHeldSeats().filter((held): held is PlayersSeat => held.seat !== 'guest');
}

/** Made here and not by the server, so that a request whose reply was lost can be sent again. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function browserSecret(): string {
  tokens.update(({ browser = newToken() }) => ({ browser }));
  return tokens.get().browser ?? '';
}

export function unansweredToken(game: string): string | undefined {
  return tokens.get().asked[game];
}

/** The token to ask for a game's free seat with: the same one until a request has been answered. */
export function tokenToAskWith(game: string): string {
  const session = unansweredToken(game) ?? newToken();
  tokens.update(({ asked }) => ({ asked: { ...asked, [game]: session } }));
  return session;
}

export function markAnswered(game: string): void {
  tokens.update(({ asked }) => ({ asked: Object.fromEntries(Object.entries(asked).filter(([id]) => id !== game)) }));
}

/** Holds a seat, without making it the one that this tab plays. */
export function keepSeat(game: string, seat: Viewer, session: string): void {
  tokens.update(({ seats }) => {
    const others = seats.filter((held) => !(isHeldSeat(held) && held.game === game && held.seat === seat));
    return { seats: [{ game, seat, session }, ...others].slice(0, REMEMBERED_SEATS) };
  });
}

export function holdSeat(game: string, seat: Viewer, session: string): void {
  keepSeat(game, seat, session);
  playInThisTab(game, seat);
}

export function markOwned(owned: readonly HeldSeat[]): void {
  const isAmong = (held: HeldSeat): boolean =>
    owned.some(({ game, session }) => game === held.game && session === held.session);
  tokens.update(({ seats }) => ({
    seats: seats.map((held) => (isHeldSeat(held) && isAmong(held) ? { ...held, owned: true } : held)),
  }));
}

/** A token works in its game's rematch too. */
export function followInto(game: string, { seat, session }: Pick<HeldSeat, 'seat' | 'session'>): void {
  const isHeld = heldSeats().some((held) => held.game === game && held.seat === seat);
  if (isHeld) playInThisTab(game, seat);
  else holdSeat(game, seat, session);
}

export function playInThisTab(game: string, seat: Viewer): void {
  tabSeats.update(({ playing }) => ({ playing: { ...playing, [game]: seat } }));
}

type Ended = Pick<Overview, 'game' | 'kind' | 'seats' | 'rated' | 'winner' | 'ending'>;

function recordIn({ game, kind, seats, rated, winner, ending }: Ended, seat: Viewer): HeldSeat['record'] {
  if (seat === 'guest' || !rated || isShared({ game, seats }) || !(winner ?? ending === 'draw')) return undefined;
  return { kind, against: seats[opponentOf(seat)]?.computer ?? null, result: resultFor(seat, winner) };
}

const DROPPED = 'wardroom:seat-dropped';

/** Gives the function that stops listening. */
export function onSeatDropped(hear: () => void): () => void {
  addEventListener(DROPPED, hear);
  return () => removeEventListener(DROPPED, hear);
}

/** For a seat that was reopened. What becomes of its game is no longer this browser's affair. */
export function dropSeat(game: string, session: string): void {
  tokens.update(({ seats }) => ({
    seats: seats.filter((held) => !(isHeldSeat(held) && held.game === game && held.session === session)),
  }));
  dispatchEvent(new Event(DROPPED));
}

/** `ended` is left out where the game is gone. */
export function markFinished(game: string, seat: Viewer, ended?: Ended): void {
  const unlisted = !ended || ended.ending === 'cancelled';
  const change = { finished: true, ...(unlisted && { unlisted }), ...(ended && { record: recordIn(ended, seat) }) };
  tokens.update(({ seats }) => ({
    seats: seats.map((held) =>
      isHeldSeat(held) && held.game === game && held.seat === seat ? { ...held, ...change } : held,
    ),
  }));
}
