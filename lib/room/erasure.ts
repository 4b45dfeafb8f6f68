import type { Member, Person, RoomEvent } from './events';

// Finds and removes what someone has written in a game. It is the one exception to a log that only grows.

/** One person's time in a seat or among the guests. A seat can change hands, and can be attributed long after it was taken. */
interface Tenancy {
  readonly member: Member;
  playerId: string | undefined;
}

/** Whose words, or whose identity, each event carries. */
function authorsOf(log: readonly (readonly RoomEvent[])[]): Map<RoomEvent, Tenancy | undefined> {
  const tenancies = new Map<Member, Tenancy>();
  let guests = 0;
  function begin(member: Member, playerId: string | undefined): Tenancy | undefined {
    return tenancies.set(member, { member, playerId }).get(member);
  }
  function authorOf(event: RoomEvent): Tenancy | undefined {
    switch (event.type) {
      case 'seated':
        return begin(event.seat, event.occupant.type === 'person' ? event.occupant.playerId : undefined);
      case 'admitted':
        return begin(`guest:${guests++}`, event.guest.playerId);
      case 'attributed':
        return Object.assign(tenancies.get(event.seat) ?? { member: event.seat }, { playerId: event.playerId });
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

/** What an event becomes, given its author. Null to leave it as it is. */
export type Redaction = (event: RoomEvent, author: Readonly<Tenancy>) => RoomEvent[] | null;

/** The events of each entry as they should now read, or null for an entry that needs no change. */
export function redacted(log: readonly (readonly RoomEvent[])[], redact: Redaction): (RoomEvent[] | null)[] {
  const authors = authorsOf(log);
  return log.map((events) => {
    const changes = events.map((event) => {
      const author = authors.get(event);
      return author ? redact(event, author) : null;
    });
    return changes.some(Boolean) ? events.flatMap((event, index) => changes[index] ?? event) : null;
  });
}

function personOf(event: RoomEvent): Person | undefined {
  if (event.type === 'admitted') return event.guest;
  return event.type === 'seated' && event.occupant.type === 'person' ? event.occupant : undefined;
}

function withPerson(event: RoomEvent, person: Person): RoomEvent[] {
  return event.type === 'seated' ? [{ ...event, occupant: person }] : [{ type: 'admitted', guest: person }];
}

function withoutMessage(event: RoomEvent): RoomEvent[] {
  return event.type === 'published' ? [{ ...event, message: '' }] : [];
}

const NAMELESS: Person = { type: 'person', name: '', message: '', tokenHash: '' };

/** Leaves nothing of a player. */
export function erasing(playerId: string): Redaction {
  return (event, author) => {
    if (author.playerId !== playerId) return null;
    return personOf(event) ? withPerson(event, NAMELESS) : withoutMessage(event);
  };
}

export function renaming(playerId: string, name: string): Redaction {
  return (event, author) => {
    const person = author.playerId === playerId && personOf(event);
    return person && person.name !== name ? withPerson(event, { ...person, name }) : null;
  };
}

/** Takes out each message and greeting of a member's that has this text. If it is their name, they get `otherName`. */
export function removing(member: Member, text: string, otherName: string): Redaction {
  return (event, author) => {
    if (author.member !== member) return null;
    if ('message' in event) return event.message === text ? withoutMessage(event) : null;
    const person = personOf(event);
    if (!person || ![person.name, person.message].includes(text)) return null;
    const { name, message } = person;
    return withPerson(event, {
      ...person,
      name: name === text ? otherName : name,
      message: message === text ? '' : message,
    });
  };
}

export interface Words {
  readonly member: Member;
  readonly player: string | null;
  readonly kind: 'name' | 'greeting' | 'message';
  readonly text: string;
}

/** Every name, greeting and message, oldest first. */
export function wordsIn(log: readonly (readonly RoomEvent[])[]): Words[] {
  return [...authorsOf(log)].flatMap(([event, author]) => {
    const person = personOf(event);
    const texts = {
      name: person?.name,
      greeting: event.type === 'published' ? event.message : person?.message,
      message: event.type === 'said' ? event.message : '',
    };
    return (['name', 'greeting', 'message'] as const).flatMap((kind) => {
      const text = texts[kind];
      return author && text ? { member: author.member, player: author.playerId ?? null, kind, text } : [];
    });
  });
}
