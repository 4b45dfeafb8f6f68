import type { Random } from '../random';
import { accept, type Refusal, refuse, type Result } from '../refusal';
import { type BySeat, isSeat, opponentOf, type Seat } from '../seat';
import { noteAbsence, say } from './chat';
import { claimableAt, claimOutcome } from './claim';
import { mostLagOf } from './clock';
import { expire, isOutOfTime, type Outage, resume } from './deadlines';
import type { GuestRule, LogEntry, Member, Person, RoomEvent } from './events';
import { advance } from './fold';
import { forfeitIfAbsent, type Sightings } from './forfeit';
import { setGuestRule } from './guests';
import {
  addToken,
  attribute,
  beginHandoff,
  closeOpenGame,
  declineChallenge,
  type Holder,
  invite,
  isHeldBy,
  publish,
  type SeatToken,
  sit,
  takeHandoff,
  watch,
} from './join';
import { answer, type Answer, type Offering, offer, withdraw } from './offers';
import { cancel, leave, play, resign } from './play';
import { closed, done, type Room, type RoomDecision, stageOf } from './room';
import { overviewOf } from './view';

function claim(room: Room, seat: Seat, awaySince: BySeat<number | null>, now: number): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  const overview = overviewOf(room);
  const from = claimableAt(overview, seat, awaySince[opponentOf(seat)]);
  if (from === null) return refuse('nothing_to_claim');
  if (now < from) return refuse('too_soon', { seconds: Math.ceil((from - now) / 1_000) });
  const outcomes = { win: closed('claimed', seat), cancel: closed('cancelled'), reopen: { type: 'unseated' } } as const;
  return done(outcomes[claimOutcome(overview, seat)]);
}

/** `lag` is the round trip to its sender, where that has been measured. */
function playInTime(
  room: Room,
  seat: Seat,
  { move, lag = 0, isUncounted }: Play,
  now: number,
  random: Random,
): RoomDecision {
  const milliseconds = Math.round(Math.max(0, Math.min(lag, mostLagOf(room, seat), now - room.turnStartedAt)));
  if (isOutOfTime(room, seat, now - milliseconds)) return refuse('out_of_time');
  const decision = play(room, seat, move, random);
  if (!decision.ok || (milliseconds === 0 && !isUncounted)) return decision;
  const notes: RoomEvent[] = milliseconds > 0 ? [{ type: 'lagged', milliseconds }] : [];
  if (isUncounted) notes.push({ type: 'uncounted', seat });
  return accept({ ...decision.value, events: [...notes, ...decision.value.events] });
}

/** No draw or take-back can save a side whose time has run out. */
function refusalOfBargain(room: Room, now: number): Refusal | null {
  return room.progress.awaiting.some((seat) => isOutOfTime(room, seat, now)) ? refuse('out_of_time') : null;
}

interface Play {
  readonly type: 'play';
  readonly move: unknown;
  readonly lag?: number;
  readonly isUncounted?: boolean;
}

type SeatCommand =
  | { readonly type: 'sit'; readonly person: Person }
  | { readonly type: 'invite'; readonly level?: string | undefined }
  | { readonly type: 'publish'; readonly message?: string | undefined }
  | Play
  | { readonly type: 'setGuestRule'; readonly rule: GuestRule }
  | { readonly type: 'resign' | 'cancel' | 'withdraw' }
  | { readonly type: 'claim'; readonly awaySince: BySeat<number | null> }
  | ({ readonly type: 'offer' } & Offering)
  | ({ readonly type: 'answer' } & Answer)
  | { readonly type: 'beginHandoff'; readonly codeHash: string; readonly deviceId?: string | undefined };

export type MemberCommand = SeatCommand | { readonly type: 'say'; readonly message: string };

/** What the server does by itself, or for someone who holds no token yet. */
export type SystemCommand =
  | { readonly type: 'watch'; readonly person: Person }
  | { readonly type: 'takeHandoff'; readonly codeHash: string; readonly tokenHash: string }
  | { readonly type: 'addToken'; readonly seat: Seat; readonly holder: Holder; readonly token: SeatToken }
  | { readonly type: 'attribute'; readonly playerId: string; readonly token: SeatToken }
  | { readonly type: 'declineChallenge' | 'leave'; readonly playerId: string }
  | { readonly type: 'closeOpenGame' | 'unlist' }
  | { readonly type: 'note'; readonly seat: Seat; readonly isAway: boolean }
  | { readonly type: 'noteFallback'; readonly seat: Seat }
  | { readonly type: 'expire'; readonly random: Random; readonly seenAt?: Sightings }
  | { readonly type: 'forfeit'; readonly seenAt: Sightings }
  | { readonly type: 'resume'; readonly outages: readonly Outage[] };

export function decide(room: Room, member: Member, command: MemberCommand, now: number, random: Random): RoomDecision {
  if (command.type === 'say') return say(room, member, command.message);
  if (!isSeat(member)) return refuse('players_only');
  switch (command.type) {
    case 'sit':
      return sit(room, member, command.person);
    case 'invite':
      return member === 'owner' ? invite(room, command.level) : refuse('owner_only');
    case 'publish':
      return member === 'owner' ? publish(room, command.message) : refuse('owner_only');
    case 'play':
      return playInTime(room, member, command, now, random);
    case 'setGuestRule':
      return setGuestRule(room, member, command.rule);
    case 'resign':
      return resign(room, member);
    case 'cancel':
      return cancel(room);
    case 'claim':
      return claim(room, member, command.awaySince, now);
    case 'offer':
      return refusalOfBargain(room, now) ?? offer(room, member, command);
    case 'withdraw':
      return withdraw(room, member);
    case 'answer':
      return refusalOfBargain(room, now) ?? answer(room, member, command);
    case 'beginHandoff':
      return beginHandoff(room, member, command.codeHash, command.deviceId);
  }
}

export function decideSystem(room: Room, command: SystemCommand, now: number): RoomDecision {
  switch (command.type) {
    case 'watch':
      return watch(room, command.person);
    case 'takeHandoff':
      return takeHandoff(room, command.codeHash, command.tokenHash, now);
    case 'addToken':
      return isHeldBy(room, command.seat, command.holder)
        ? addToken(room, command.seat, command.token)
        : refuse('no_seat');
    case 'attribute':
      return attribute(room, command.playerId, command.token);
    case 'declineChallenge':
      return declineChallenge(room, command.playerId);
    case 'leave':
      return leave(room, command.playerId);
    case 'closeOpenGame':
      return closeOpenGame(room);
    case 'unlist':
      return room.isUnlisted ? done() : done({ type: 'unlisted' });
    case 'note':
      return noteAbsence(room, command.seat, command.isAway);
    case 'noteFallback':
      return done({ type: 'fellBack', seat: command.seat });
    case 'expire':
      return expire(room, command.random, now, command.seenAt);
    case 'forfeit':
      return forfeitIfAbsent(room, command.seenAt, now);
    case 'resume':
      return done(...[resume(room, command.outages, now)].filter((event) => event !== undefined));
  }
}

/** The first entry of a room's log: these commands, one after another. */
export function decideOpening(
  empty: Room,
  commands: readonly (readonly [Seat, MemberCommand])[],
  at: number,
  random: Random,
): Result<LogEntry> {
  const entry = { by: 'owner' as const, at, events: [] as RoomEvent[] };
  for (const [seat, command] of commands) {
    const decision = decide(advance(empty, entry), seat, command, at, random);
    if (!decision.ok) return decision;
    entry.events.push(...decision.value.events);
  }
  return accept(entry);
}
