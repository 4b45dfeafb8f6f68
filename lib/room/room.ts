import type { Decision, Progress } from '../game';
import { type AnyGame, type Ending, GAMES } from '../games';
import type { ChatLine } from '../protocol/chat';
import type { OccupantView } from '../protocol/room';
import { accept, type Refusal, refuse, type Result } from '../refusal';
import { type BySeat, isSeat, type Seat, SEATS } from '../seat';
import type { GuestRule, Member, Occupant, Offer, Person, RoomEvent, RoomSettings } from './events';
import { MAX_REVISIONS } from './limits';
import type { RoomEnding, Stage } from './stages';

interface RoomOutcome {
  readonly winner: Seat | null;
  readonly ending: Ending;
}

interface RoomProgress extends Omit<Progress, 'outcome'> {
  readonly outcome: RoomOutcome | null;
}

interface Handoff {
  readonly codeHash: string;
  readonly at: number;
  readonly deviceId: string | undefined;
}

/** The two sides' clocks, in milliseconds. */
export interface Clocks {
  readonly isRunning: boolean;
  /** For a seat that is awaited, as it was at `turnStartedAt`. */
  readonly remaining: BySeat<number>;
  /** How much lag each seat may yet be given back. */
  readonly lagAllowance: BySeat<number>;
  /** The most moves that each seat has had on the board, so that a move that is played again earns nothing twice. */
  readonly mostMoves: BySeat<number>;
  /** What remained after each round. */
  readonly times: readonly BySeat<number>[];
}

export interface Room extends RoomSettings {
  readonly id: string;
  /** How many log entries have been applied. */
  readonly seq: number;
  readonly public: boolean;
  /** Whether it was public before a second person sat down. Only then does a profile list it for all to see. */
  readonly isPublicByConsent: boolean;
  readonly isUnlisted: boolean;
  readonly guestRules: BySeat<GuestRule>;
  /** Whether the seat's play is left out of the statistics. */
  readonly uncounted: BySeat<boolean>;
  readonly greeting: string;
  readonly seats: BySeat<Occupant | null>;
  readonly guests: readonly Person[];
  /** Whose each token is, by its hash. A seat that was handed on to another device has several. */
  readonly membersByTokenHash: ReadonlyMap<string, Member>;
  /** For those tokens that are a device's. */
  readonly devicesByTokenHash: ReadonlyMap<string, string>;
  /** The codes that each seat has made for another device, since one was last used. */
  readonly handoffs: BySeat<readonly Handoff[]>;
  readonly state: unknown;
  /** As the game gives it, unless the room has ended the game. */
  readonly progress: RoomProgress;
  /** Whether a person has made a move, or had one made for them. */
  readonly begun: boolean;
  /** When the clocks began to run for the moves that are awaited. */
  readonly turnStartedAt: number;
  /** Outages that ended before this need not be given back, or have been. */
  readonly givenBackUntil: number;
  /** Whether those who owe a move have been told that their days are nearly up. */
  readonly isReminded: boolean;
  /** Null for a game without a `clock`, and until its first entry. */
  readonly clocks: Clocks | null;
  /** When someone last sat down or moved. */
  readonly activeAt: number;
  /** How many times in a row each side has run out of time. */
  readonly timeoutsInARow: BySeat<number>;
  readonly offer: Offer | null;
  readonly rematchId: string | null;
  /** Whether it was a challenge, and was turned down. */
  readonly isDeclined: boolean;
  readonly chat: readonly ChatLine[];
  /** Whether the chat's last word on a side is that it left. */
  readonly notedAway: BySeat<boolean>;
  /** How often the things that have a limit were done. */
  readonly limitCounts: Readonly<
    Record<
      | 'playerMessages'
      | 'guestMessages'
      | 'handoffs'
      | 'tokens'
      | 'greetings'
      | 'guestRules'
      | `${Seat}${'Offers' | 'Revisions'}`,
      number
    >
  >;
}

export function gameOf({ kind }: RoomSettings): AnyGame {
  return GAMES[kind];
}

export function withProgress(settings: RoomSettings, state: unknown): Pick<Room, 'state' | 'progress'> {
  return { state, progress: gameOf(settings).progress(state) };
}

export function emptyRoom(id: string, settings: RoomSettings): Room {
  return {
    ...settings,
    id,
    seq: 0,
    public: false,
    isPublicByConsent: false,
    isUnlisted: false,
    guestRules: { owner: 'open', player: 'open' },
    uncounted: { owner: false, player: false },
    greeting: '',
    seats: { owner: null, player: null },
    guests: [],
    membersByTokenHash: new Map(),
    devicesByTokenHash: new Map(),
    handoffs: { owner: [], player: [] },
    ...withProgress(settings, gameOf(settings).start(settings.ruleset, settings.series?.played ?? 0)),
    begun: false,
    turnStartedAt: 0,
    givenBackUntil: 0,
    isReminded: false,
    clocks: null,
    activeAt: 0,
    timeoutsInARow: { owner: 0, player: 0 },
    offer: null,
    rematchId: null,
    isDeclined: false,
    chat: [],
    notedAway: { owner: false, player: false },
    limitCounts: {
      playerMessages: 0,
      guestMessages: 0,
      handoffs: 0,
      tokens: 0,
      guestRules: 0,
      ownerOffers: 0,
      playerOffers: 0,
      greetings: 0,
      ownerRevisions: 0,
      playerRevisions: 0,
    },
  };
}

export function stageOf(room: Room): Stage {
  const { round, outcome } = room.progress;
  if (outcome) return 'finished';
  if (round > 0) return 'playing';
  return room.seats.player ? 'preparing' : 'waiting';
}

/** Whether its people may have met without one sending the other its link. */
export function isAmongStrangers(room: Room): boolean {
  return room.public || Boolean(room.opponent ?? room.tournament ?? room.hunt ?? room.afterChallenge);
}

/** Whether the seat has made a move, or set anything up. */
export function hasActed(room: Room, seat: Seat): boolean {
  return room.limitCounts[`${seat}Revisions`] + gameOf(room).movesBy(room.state, seat) > 0;
}

/** The seats in which people sit, and not the computer. */
export function peopleIn({ seats }: Room): Seat[] {
  return SEATS.filter((seat) => seats[seat]?.type === 'person');
}

/** Those of them who owe a move. */
export function peopleAwaited(room: Room): Seat[] {
  return peopleIn(room).filter((seat) => room.progress.awaiting.includes(seat));
}

/** Whether the game has come far enough for a seat to lose it by not moving. */
export function isForfeitable(room: Room): boolean {
  const game = gameOf(room);
  return (room.clock ?? room.days) ? game.haveBothMoved(room.state) : game.isForfeitable(room.state);
}

export function personIn({ seats }: Room, member: Seat): Person | undefined {
  const occupant = seats[member];
  return occupant?.type === 'person' ? occupant : undefined;
}

export function isErased(occupant: Occupant | null): boolean {
  return occupant?.type === 'person' && occupant.name === '';
}

/** Whoever holds a seat, or watches. */
export function occupantOf({ seats, guests }: Room, member: Member): Occupant | null {
  return isSeat(member) ? seats[member] : (guests[Number(member.split(':')[1])] ?? null);
}

export function playerIdOf(room: Room, member: Member): string | undefined {
  const occupant = occupantOf(room, member);
  return occupant?.type === 'person' ? occupant.playerId : undefined;
}

/** In a game that is not ranked, one player may hold both. */
export function seatsOf(room: Room, playerId: string): Seat[] {
  return SEATS.filter((seat) => playerIdOf(room, seat) === playerId);
}

export function countsInStats(room: Room): boolean {
  const game = gameOf(room);
  if (room.tournament && room.progress.outcome && !game.haveBothMoved(room.state)) return false;
  return game.countsInStats(room.state, room.seats.player?.type === 'computer');
}

export function occupantView(occupant: Occupant): OccupantView {
  if (occupant.type === 'person') {
    const { name, message, playerId = null, bot = false } = occupant;
    return { name, message, computer: null, playerId, bot };
  }
  const { level } = occupant;
  const name = level.replace(/\b\w/g, (initial) => initial.toUpperCase()).replace('-', ' ');
  return { name, message: '', computer: level, playerId: null, bot: false };
}

export type RoomDecision = Result<Decision<RoomEvent>>;

export function done(...events: RoomEvent[]): RoomDecision {
  return accept({ events, answer: 'ok' });
}

export function refusalOfRevision({ limitCounts }: Room, seat: Seat): Refusal | null {
  const count = limitCounts[`${seat}Revisions`] + (seat === 'owner' ? limitCounts.greetings : 0);
  return count < MAX_REVISIONS ? null : refuse('too_many_revisions', { most: MAX_REVISIONS });
}

export function closed(ending: RoomEnding, winner: Seat | null = null): RoomEvent {
  return { type: 'closed', winner, ending };
}
