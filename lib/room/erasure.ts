import type { Member, Person, RoomEvent } from './events';

// Finds and removes what one player has written in a game. It is the one exception to a log that only grows.

/** One person's time in a seat or among the guests. A seat can change hands, and can be attributed long after it was taken. */
interface Tenancy {
  playerId: string | undefined;
}

/** Whose words, or whose identity, each event carries. */
function authorsOf(log: readonly (readonly RoomEvent[])[]): Map<RoomEvent, Tenancy | undefined> {
  const tenancies = new Map<Member, Tenancy>();
  let guests = 0;
  function begin(member: Member, playerId: string | undefined): Tenancy | undefined {
    return tenancies.set(member, { playerId }).get(member);
  }
  function authorOf(event: RoomEvent): Tenancy | undefined {
    switch (event.type) {
      case 'seated':
        return begin(event.seat, event.occupant.type === 'person' ? event.occupant.playerId : undefined);
      case 'admitted':
        return begin(`guest:${guests++}`, event.guest.playerId);
      case 'attributed':
        return Object.assign(tenancies.get(event.seat) ?? {}, { playerId: event.playerId });
      case 'published':
        return tenancies.get('owner');
      case 'said':
        return tenancies.get(event.by);
      default:
        return undefined;
    }
  }
  return new Map(log.flat().map((event) => [event, authorOf(event)]));
}

const NAMELESS: Person = { type: 'person', name: '', message: '', tokenHash: '' };

function withoutWords(event: RoomEvent): RoomEvent[] {
  if (event.type === 'seated') return [{ ...event, occupant: NAMELESS }];
  if (event.type === 'admitted') return [{ ...event, guest: NAMELESS }];
  return event.type === 'published' ? [{ ...event, message: '' }] : [];
}

/** The events of each entry as they should now read, or null for an entry that needs no change. */
export function erasedFrom(log: readonly (readonly RoomEvent[])[], playerId: string): (RoomEvent[] | null)[] {
  const authors = authorsOf(log);
  const isTheirs = (event: RoomEvent): boolean => authors.get(event)?.playerId === playerId;
  return log.map((events) =>
    events.some(isTheirs) ? events.flatMap((event) => (isTheirs(event) ? withoutWords(event) : event)) : null,
  );
}

/** The names, greetings and messages that erasing would remove. */
export function wordsIn(log: readonly (readonly RoomEvent[])[], playerId: string): string[] {
  return [...authorsOf(log)]
    .flatMap(([event, author]) => {
      if (author?.playerId !== playerId) return [];
      if (event.type === 'said' || event.type === 'published') return event.message;
      const person = event.type === 'admitted' ? event.guest : event.type === 'seated' && event.occupant;
      return person && person.type === 'person' ? [person.name, person.message] : [];
    })
    .filter(Boolean);
}
