import { type BySeat, isSeat, opponentOf, type Seat } from '../seat';
import { chatAfter } from './chat';
import { type Deed, type RoomEvent, roomEventSchema, type Settings, settingsSchema } from './events';
import type { Member } from './member';
import { gameOf, type Room, stageOf, withProgress } from './room';

function withSeat<T>(values: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return { ...values, [seat]: value };
}

function withKey({ keys }: Room, tokenHash: string, member: Member): Room['keys'] {
  return new Map(keys).set(tokenHash, member);
}

function using({ used }: Room, limited: keyof Room['used']): Room['used'] {
  return { ...used, [limited]: used[limited] + 1 };
}

function changeBy(event: RoomEvent, room: Room, { by, at }: Deed): Partial<Room> {
  switch (event.type) {
    case 'seated': {
      const { seat, occupant } = event;
      const filled = room.seats[opponentOf(seat)] && withProgress(room, gameOf(room).fill(room.state));
      const seated = { seats: withSeat(room.seats, seat, occupant), ...filled, activeAt: at };
      if (occupant.type === 'computer') return seated;
      const greeting = seat === 'owner' ? occupant.message : room.greeting;
      return { ...seated, greeting, keys: withKey(room, occupant.tokenHash, seat) };
    }
    case 'unseated':
      return {
        seats: withSeat(room.seats, 'player', null),
        keys: new Map([...room.keys].filter(([, member]) => member !== 'player')),
        handoffs: withSeat(room.handoffs, 'player', []),
        notedAway: withSeat(room.notedAway, 'player', false),
        series: null,
        used: { ...room.used, playerRevisions: 0 },
        ...withProgress(room, gameOf(room).vacate(room.state, 'player')),
      };
    case 'admitted':
      return {
        guests: [...room.guests, event.guest],
        keys: withKey(room, event.guest.tokenHash, `guest:${room.guests.length}`),
      };
    case 'published':
      return { public: true, greeting: event.message, used: using(room, 'ownerRevisions') };
    case 'played': {
      const { state, progress } = withProgress(room, gameOf(room).apply(room.state, event.event));
      return {
        state,
        progress,
        begun: room.begun || (room.progress.round > 0 && !(isSeat(by) && room.seats[by]?.type === 'computer')),
        used: isSeat(by) && room.progress.round === 0 ? using(room, `${by}Revisions`) : room.used,
        lapses: isSeat(by) && room.lapses[by] > 0 ? withSeat(room.lapses, by, 0) : room.lapses,
        // A draw may be offered and a move then made. Any other move makes an offer void.
        offer: room.offer?.what === 'draw' && room.offer.by === by ? room.offer : null,
        activeAt: at,
      };
    }
    case 'said':
      return { used: using(room, isSeat(event.by) ? 'playerMessages' : 'guestMessages') };
    case 'noted':
      return { notedAway: withSeat(room.notedAway, event.seat, event.isAway) };
    case 'lapsed':
      return { lapses: withSeat(room.lapses, event.seat, room.lapses[event.seat] + 1) };
    case 'resumed':
      return { since: event.since };
    case 'closed':
      return {
        progress: { round: room.progress.round, awaiting: [], outcome: { winner: event.winner, ending: event.ending } },
      };
    case 'offered':
      return { offer: event.offer, used: using(room, `${event.offer.by}Offers`) };
    case 'agreed': {
      // Only an offer that nobody wanted counts towards the limit.
      const offers = `${opponentOf(event.seat)}Offers` as const;
      return { offer: null, used: { ...room.used, [offers]: room.used[offers] - 1 } };
    }
    case 'declined':
    case 'withdrawn':
      return { offer: null };
    case 'rematched':
      return { offer: null, next: event.next };
    case 'handoffBegun':
      return {
        handoffs: withSeat(room.handoffs, event.seat, [...room.handoffs[event.seat], { codeHash: event.codeHash, at }]),
        used: using(room, 'handoffs'),
      };
    case 'keyed':
      return { keys: withKey(room, event.tokenHash, event.seat), handoffs: withSeat(room.handoffs, event.seat, []) };
  }
}

/** Applies one entry of the log. */
export function advance(before: Room, deed: Deed): Room {
  const after = { ...before };
  for (const event of deed.events) Object.assign(after, changeBy(event, after, deed));
  const isNewStage = stageOf(before) !== stageOf(after);
  if (isNewStage) Object.assign(after, { offer: null, used: { ...after.used, ownerOffers: 0, playerOffers: 0 } });
  if (isNewStage || before.seq === 0 || before.progress.round !== after.progress.round) after.since = deed.at;
  after.chat = chatAfter(before, after, deed);
  after.seq++;
  return after;
}

export function parseSettings(stored: unknown): Settings {
  const settings = settingsSchema.parse(stored);
  return { ...settings, ruleset: gameOf(settings).rulesetSchema.parse(settings.ruleset) };
}

export function parseEvents(room: Room, stored: unknown): RoomEvent[] {
  return roomEventSchema
    .array()
    .parse(stored)
    .map((event) =>
      event.type === 'played' ? { ...event, event: gameOf(room).eventSchema.parse(event.event) } : event,
    );
}
