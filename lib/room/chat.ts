import type { ChatLine, NoticeCode } from '../protocol/chat';
import { refuse } from '../refusal';
import { isSeat, type Seat } from '../seat';
import type { LogEntry, Member, Occupant, RoomEvent } from './events';
import { guestRuleOf } from './guests';
import { MAX_MESSAGES, MAX_NOTED_LINES } from './limits';
import { done, occupantOf, occupantView, type Room, type RoomDecision, stageOf } from './room';

export function say(room: Room, by: Member, message: string): RoomDecision {
  if (!isSeat(by) && guestRuleOf(room) !== 'open') return refuse('guests_quiet');
  const { limitCounts } = room;
  const said = isSeat(by) ? limitCounts.playerMessages : limitCounts.guestMessages;
  return said < MAX_MESSAGES ? done({ type: 'said', by, message }) : refuse('chat_full', { most: MAX_MESSAGES });
}

/** Tells the chat that a side has left a game under way, or that one who had is back. */
export function noteAbsence(room: Room, seat: Seat, isAway: boolean): RoomDecision {
  if (room.seats[seat]?.type !== 'person') return done();
  const isOfInterest =
    !isAway || (['preparing', 'playing'].includes(stageOf(room)) && room.chat.length < MAX_NOTED_LINES);
  return isOfInterest && room.notedAway[seat] !== isAway ? done({ type: 'noted', seat, isAway }) : done();
}

// Notices are drawn from what every viewer can see already, so none can give a secret away.

type Untimed<Line = ChatLine> = Line extends unknown ? Omit<Line, 'time'> : never;

const OFFER_NOTICES = {
  rematch: 'offered',
  draw: 'drawOffered',
  takeback: 'takebackAsked',
  redo: 'redoAsked',
} as const;

function notice(code: NoticeCode, subject?: Occupant | null): Untimed {
  if (!subject) return { code, about: null };
  return { code, about: { ...speakerOf(subject), computer: occupantView(subject).computer } };
}

function speakerOf(occupant: Occupant | null): { name: string; bot?: true } {
  const { name = '', bot } = occupant ? occupantView(occupant) : {};
  return { name, ...(bot && { bot }) };
}

function linesOf(event: RoomEvent, room: Room): Untimed[] {
  switch (event.type) {
    case 'said':
      return [{ by: event.by, ...speakerOf(occupantOf(room, event.by)), message: event.message }];
    case 'seated':
      return [notice('joined', event.occupant)];
    case 'unseated':
      return [notice('unseated', room.seats.player)];
    case 'admitted':
      return guestRuleOf(room) === 'open' ? [notice('watching', event.guest)] : [];
    case 'noted':
      return [notice(event.isAway ? 'left' : 'back', room.seats[event.seat])];
    case 'lapsed':
    case 'fellBack':
      return [notice(event.type, room.seats[event.seat])];
    case 'offered':
      return [notice(OFFER_NOTICES[event.offer.what], room.seats[event.offer.by])];
    case 'withdrawn':
      return [notice('withdrawn', room.seats[event.seat])];
    case 'agreed':
      return [notice('agreed', room.seats[event.seat])];
    case 'declined':
      return [notice(stageOf(room) === 'finished' ? 'declined' : 'refused', room.seats[event.seat])];
    default:
      return [];
  }
}

function progressNotices(before: Room, after: Room): Untimed[] {
  const [was, is] = [before.progress, after.progress];
  // The computer moves at once, which is no news.
  const about = (code: NoticeCode, seats: readonly Seat[]): Untimed[] =>
    seats.filter((seat) => after.seats[seat]?.type === 'person').map((seat) => notice(code, after.seats[seat]));
  if (is.outcome)
    return was.outcome ? [] : [notice(is.outcome.ending, is.outcome.winner && after.seats[is.outcome.winner])];
  if (was.round === 0 && is.round > 0) return [...about('ready', was.awaiting), notice('started')];
  if (was.round !== is.round) return [];
  const done = was.awaiting.filter((seat) => !is.awaiting.includes(seat));
  return about(is.round === 0 ? 'ready' : 'moved', done);
}

/** The chat once `logEntry` has led from `before` to `after`. Its times strictly increase, whatever the clock does. */
export function chatAfter(before: Room, after: Room, { at, events }: LogEntry): Room['chat'] {
  if (before.seq === 0) return before.chat;
  const lines = [...events.flatMap((event) => linesOf(event, before)), ...progressNotices(before, after)];
  const first = Math.max(at, (before.chat.at(-1)?.time ?? 0) + 1);
  return lines.length === 0
    ? before.chat
    : [...before.chat, ...lines.map((line, index) => ({ time: first + index, ...line }))];
}
