import { isSeat } from '@/lib/seat';
import type { Jobs } from '../runtime/jobs';
import type { Presence } from './presence';
import type { Rooms } from './rooms';

/** A reload is not worth a line in the chat. */
const NOTED_AFTER_MS = 5_000;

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
