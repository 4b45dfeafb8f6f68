import { bySeat, type BySeat, isSeat, SEATS } from '../seat';
import type { RoomEvent, RoomSettings } from './events';
import type { Room } from './room';

/** Each side's wins in this game and in those that it is a rematch of. */
export function scoreOf(room: Room): BySeat<number> {
  const winner = room.progress.outcome?.winner;
  return bySeat((seat) => (room.series?.wins[seat] ?? 0) + Number(seat === winner));
}

/** How a rematch opens: the same rules, people and tokens. */
export function rematchOf(room: Room): { settings: RoomSettings; events: RoomEvent[] } {
  const { kind, rules, ruleset, timer } = room;
  const series = { previous: room.id, played: (room.series?.played ?? 0) + 1, wins: scoreOf(room) };
  const events: RoomEvent[] = [];
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant) events.push({ type: 'seated', seat, occupant });
  }
  for (const [tokenHash, seat] of room.membersByTokenHash)
    if (isSeat(seat)) events.push({ type: 'keyed', seat, tokenHash });
  for (const guest of room.guests) events.push({ type: 'admitted', guest });
  if (room.public) events.push({ type: 'published', message: room.greeting });
  return { settings: { kind, rules, ruleset, timer, series }, events };
}
