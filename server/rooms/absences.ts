import { isSeat } from '@/lib/seat';
import type { Presence } from './presence';
import type { Rooms } from './rooms';
import type { Jobs } from './schedule';

/** A reload is not worth a line in the chat. */
export const NOTED_AFTER_MS = 5_000;

/** Has the chat say when a side leaves and comes back. */
export function startAwayNotices(rooms: Rooms, presence: Presence, jobs: Jobs): void {
  presence.on('left', (game, seat, isOurs) => {
    if (!isOurs || !isSeat(seat)) return;
    jobs.after(
      NOTED_AFTER_MS,
      () => presence.has(game, seat) || rooms.submitSystem(game, { type: 'note', seat, isAway: true }),
    );
  });
  presence.on('joined', (game, seat, isOurs) => {
    if (isOurs && isSeat(seat)) void jobs.run(() => rooms.submitSystem(game, { type: 'note', seat, isAway: false }));
  });
}
