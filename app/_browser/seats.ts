import * as z from 'zod/mini';
import { SEATS, type Seat } from '@/lib/seat';
import { kept } from './kept';

const REMEMBERED_SEATS = 2_000;

const heldSeatSchema = z.object({
  game: z.string(),
  seat: z.enum(SEATS),
  session: z.string(),
  finished: z._default(z.boolean(), false),
});
export type HeldSeat = z.infer<typeof heldSeatSchema>;

/** Newest first. One browser may hold both seats of a game. */
export const heldSeats = kept('seats', 'browser', z.object({ seats: z._default(z.array(heldSeatSchema), []) }));

export const tabSeats = kept(
  'tab',
  'tab',
  z.object({
    /** By game, the seat that this tab plays. */
    playing: z._default(z.record(z.string(), z.enum(SEATS)), {}),
    /** By game, the token with which this tab asked for a seat, kept in case the reply never comes. */
    asked: z._default(z.record(z.string(), z.string()), {}),
  }),
);

/** Made here and not by the server, so that a request whose reply was lost can be sent again. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function isSeat(held: HeldSeat, game: string, seat: Seat): boolean {
  return held.game === game && held.seat === seat;
}

export function holdSeat(game: string, seat: Seat, session: string): void {
  heldSeats.update(({ seats }) => {
    const others = seats.filter((held) => !isSeat(held, game, seat));
    return { seats: [{ game, seat, session, finished: false }, ...others].slice(0, REMEMBERED_SEATS) };
  });
  playInThisTab(game, seat);
}

export function playInThisTab(game: string, seat: Seat): void {
  tabSeats.update(({ playing }) => ({ playing: { ...playing, [game]: seat } }));
}

export function markFinished(game: string): void {
  heldSeats.update(({ seats }) => ({
    seats: seats.map((held) => (held.game === game ? { ...held, finished: true } : held)),
  }));
}
