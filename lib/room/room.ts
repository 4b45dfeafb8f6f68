import type { Game, Progress, Tally } from '../game';
import { GAMES } from '../games';
import { SEATS, type BySeat, type Seat } from '../seat';
import { roomEventSchema, settingsSchema, type Occupant, type RoomEvent, type Settings } from './events';
import type { Stage } from './stage';

export interface Room extends Settings {
  readonly id: string;
  /** How many log entries have been applied. */
  readonly seq: number;
  readonly public: boolean;
  readonly greeting: string;
  readonly seats: BySeat<Occupant | null>;
  readonly state: unknown;
}

export function gameOf({ kind }: Settings): Game {
  return GAMES[kind];
}

export function emptyRoom(id: string, settings: Settings): Room {
  const state = gameOf(settings).start(settings.ruleset);
  return { ...settings, id, seq: 0, public: false, greeting: '', seats: { owner: null, player: null }, state };
}

function applyEvent(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'seated': {
      const { seat, occupant } = event;
      const greeting = seat === 'owner' && occupant.type === 'person' ? occupant.message : room.greeting;
      return { ...room, greeting, seats: { ...room.seats, [seat]: occupant } };
    }
    case 'published':
      return { ...room, public: true, greeting: event.message };
    case 'played':
      return { ...room, state: gameOf(room).apply(room.state, event.event) };
  }
}

/** Applies the events of one log entry. */
export function advance(room: Room, events: readonly RoomEvent[]): Room {
  return { ...events.reduce(applyEvent, room), seq: room.seq + 1 };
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

export function progressOf(room: Room): Progress {
  return gameOf(room).progress(room.state);
}

export function stageOf(room: Room): Stage {
  const { round, outcome } = progressOf(room);
  if (outcome) return 'finished';
  if (round > 0) return 'playing';
  return room.seats.player ? 'preparing' : 'waiting';
}

export function seatOf(room: Room, tokenHash: string): Seat | undefined {
  return SEATS.find((seat) => {
    const occupant = room.seats[seat];
    return occupant?.type === 'person' && occupant.tokenHash === tokenHash;
  });
}

export function talliesOf(room: Room): Tally[] {
  const people = SEATS.filter((seat) => room.seats[seat]?.type === 'person');
  return gameOf(room).tallies(room.state, people);
}
