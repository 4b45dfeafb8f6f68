import { type BySeat, isSeat, opponentOf, type Seat } from '../seat';
import { chatAfter } from './chat';
import { clocksAfter } from './clock';
import type { LogEntry, Member, Person, RoomEvent } from './events';
import { gameOf, isErased, occupantOf, personIn, type Room, stageOf, withProgress } from './room';

function withSeat<T>(values: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return { ...values, [seat]: value };
}

/** Someone who has been erased keeps none. */
function withToken(
  room: Room,
  { tokenHash, deviceId }: Pick<Person, 'tokenHash' | 'deviceId'>,
  member: Member,
  holder = occupantOf(room, member),
): Partial<Room> {
  if (isErased(holder)) return {};
  return {
    membersByTokenHash: new Map(room.membersByTokenHash).set(tokenHash, member),
    ...(deviceId && { devicesByTokenHash: new Map(room.devicesByTokenHash).set(tokenHash, deviceId) }),
  };
}

function counting({ limitCounts }: Room, limited: keyof Room['limitCounts']): Room['limitCounts'] {
  return { ...limitCounts, [limited]: limitCounts[limited] + 1 };
}

function changeBy(event: RoomEvent, room: Room, { by, at }: LogEntry): Partial<Room> {
  switch (event.type) {
    case 'seated': {
      const { seat, occupant } = event;
      const filled = room.seats[opponentOf(seat)] && withProgress(room, gameOf(room).onSeatsFilled(room.state));
      const seated = { seats: withSeat(room.seats, seat, occupant), ...filled, activeAt: at };
      if (occupant.type === 'computer') return seated;
      const greeting = seat === 'owner' ? occupant.message : room.greeting;
      return { ...seated, greeting, ...withToken(room, occupant, seat, occupant) };
    }
    case 'unseated':
      return {
        seats: withSeat(room.seats, 'player', null),
        membersByTokenHash: new Map([...room.membersByTokenHash].filter(([, member]) => member !== 'player')),
        handoffs: withSeat(room.handoffs, 'player', []),
        notedAway: withSeat(room.notedAway, 'player', false),
        guestRules: withSeat(room.guestRules, 'player', 'open'),
        uncounted: withSeat(room.uncounted, 'player', false),
        series: null,
        ...(room.days && { activeAt: at }),
        limitCounts: { ...room.limitCounts, playerRevisions: 0 },
        ...withProgress(room, gameOf(room).onSeatVacated(room.state, 'player')),
      };
    case 'admitted':
      return {
        guests: [...room.guests, event.guest],
        ...withToken(room, event.guest, `guest:${room.guests.length}`, event.guest),
      };
    case 'published':
      return {
        public: true,
        isPublicByConsent: room.isPublicByConsent || room.seq === 0 || !personIn(room, 'player'),
        greeting: event.message,
        limitCounts: counting(room, 'greetings'),
      };
    case 'unlisted':
      return { isUnlisted: true };
    case 'guestRuleSet':
      return {
        guestRules: withSeat(room.guestRules, event.seat, event.rule),
        limitCounts: counting(room, 'guestRules'),
      };
    case 'uncounted':
      return { uncounted: withSeat(room.uncounted, event.seat, true) };
    case 'played': {
      const { state, progress } = withProgress(room, gameOf(room).apply(room.state, event.event));
      return {
        state,
        progress,
        begun: room.begun || (room.progress.round > 0 && !(isSeat(by) && room.seats[by]?.type === 'computer')),
        limitCounts: isSeat(by) && room.progress.round === 0 ? counting(room, `${by}Revisions`) : room.limitCounts,
        timeoutsInARow:
          isSeat(by) && room.timeoutsInARow[by] > 0 ? withSeat(room.timeoutsInARow, by, 0) : room.timeoutsInARow,
        // A draw may be offered and a move then made. Any other move makes an offer void.
        offer: room.offer?.what === 'draw' && room.offer.by === by ? room.offer : null,
        activeAt: at,
      };
    }
    case 'said':
      return { limitCounts: counting(room, isSeat(event.by) ? 'playerMessages' : 'guestMessages') };
    case 'noted':
      return { notedAway: withSeat(room.notedAway, event.seat, event.isAway) };
    case 'fellBack':
    case 'lagged':
      return {};
    case 'lapsed':
      return { timeoutsInARow: withSeat(room.timeoutsInARow, event.seat, room.timeoutsInARow[event.seat] + 1) };
    case 'resumed':
      return {
        turnStartedAt: event.since,
        activeAt: event.activeAt ?? room.activeAt,
        givenBackUntil: event.through ?? at,
      };
    case 'reminded':
      return { isReminded: true };
    case 'closed':
      return {
        progress: { round: room.progress.round, awaiting: [], outcome: { winner: event.winner, ending: event.ending } },
      };
    case 'offered':
      return { offer: event.offer, limitCounts: counting(room, `${event.offer.by}Offers`) };
    case 'agreed': {
      // Only an offer that nobody wanted counts towards the limit.
      const offers = `${opponentOf(event.seat)}Offers` as const;
      return { offer: null, limitCounts: { ...room.limitCounts, [offers]: room.limitCounts[offers] - 1 } };
    }
    case 'declined':
    case 'withdrawn':
      return { offer: null };
    case 'rematched':
      return { offer: null, rematchId: event.next };
    case 'handoffBegun': {
      const { seat, codeHash, deviceId } = event;
      return {
        handoffs: withSeat(room.handoffs, seat, [...room.handoffs[seat], { codeHash, at, deviceId }]),
        limitCounts: counting(room, 'handoffs'),
      };
    }
    case 'keyed':
      return {
        ...withToken(room, event, event.seat),
        handoffs: event.keepsCodes ? room.handoffs : withSeat(room.handoffs, event.seat, []),
        // Those that a rematch takes over are not counted again.
        limitCounts: room.seq > 0 ? counting(room, 'tokens') : room.limitCounts,
      };
    case 'attributed': {
      const { seat: member, playerId } = event;
      const person = occupantOf(room, member);
      if (person?.type !== 'person') return {};
      const known = { ...person, playerId };
      const places = isSeat(member)
        ? { seats: withSeat(room.seats, member, known) }
        : { guests: room.guests.map((guest) => (guest === person ? known : guest)) };
      return { ...places, ...withToken(room, event, member) };
    }
    case 'challengeDeclined':
      return { isDeclined: true };
    case 'erased':
      return stageOf(room) === 'finished' ? { offer: null } : {};
  }
}

/** Applies one entry of the log. */
export function advance(before: Room, logEntry: LogEntry): Room {
  const after = { ...before };
  for (const event of logEntry.events) Object.assign(after, changeBy(event, after, logEntry));
  const isNewStage = stageOf(before) !== stageOf(after);
  if (isNewStage)
    Object.assign(after, { offer: null, limitCounts: { ...after.limitCounts, ownerOffers: 0, playerOffers: 0 } });
  if (isNewStage || before.seq === 0 || before.progress.round !== after.progress.round)
    [after.turnStartedAt, after.givenBackUntil, after.isReminded] = [logEntry.at, logEntry.at, false];
  after.clocks = clocksAfter(before, after, logEntry);
  after.chat = chatAfter(before, after, logEntry);
  after.seq++;
  return after;
}
