import type { GameTypes } from '../game';
import type { ChatLine } from '../protocol/chat';
import type { Overview, Replay } from '../protocol/room';
import { accept, refuse, type Result } from '../refusal';
import { bySeat, type Viewer } from '../seat';
import { deadlineOf } from './deadlines';
import type { GuestRule } from './events';
import { guestRuleOf } from './guests';
import { scoreIn } from './hunt';
import { scoreOf } from './offers';
import { countsInStats, gameOf, isErased, isForfeitable, occupantView, type Room, stageOf } from './room';

/** Everything that one viewer may know of a game. */
export interface RoomView<T extends GameTypes = GameTypes> extends Replay<T> {
  readonly seq: number;
  readonly you: Viewer;
  readonly guests: readonly { readonly name: string; readonly message: string }[];
  readonly chat: readonly ChatLine[];
  /** Whether this seat has made a link for another device that nobody has used. */
  readonly isHandingOff: boolean;
  /** What this seat has asked for. The stricter of the two holds. */
  readonly ownGuestRule: GuestRule | null;
}

/** A private tournament's address is a secret, which a link to one of its games must not give away. */
function tournamentIn({ tournament }: Room, viewer: Viewer): Overview['tournament'] {
  if (!tournament) return null;
  return { id: tournament.isPublic || viewer !== 'guest' ? tournament.id : null, round: tournament.round };
}

/** What anyone who has the game's address may know. */
export function overviewOf(room: Room): Overview {
  const { round, awaiting, outcome } = room.progress;
  const seats = bySeat((seat) => room.seats[seat] && occupantView(room.seats[seat]));
  return {
    game: room.id,
    kind: room.kind,
    rules: room.rules,
    ruleset: room.ruleset,
    timer: room.timer,
    clock: room.clock ?? null,
    days: room.days ?? null,
    public: room.public,
    ranked: room.ranked ?? false,
    opponent: (isErased(room.seats.player) ? null : room.opponent) ?? null,
    hunt: room.hunt
      ? { id: room.hunt.id, isDaily: !room.hunt.makerId, opensAt: room.hunt.opensAt, score: scoreIn(room) }
      : null,
    tournament: tournamentIn(room, 'guest'),
    guestRule: guestRuleOf(room),
    isSeek: room.seek !== undefined,
    declined: room.isDeclined,
    owner: seats.owner?.name ?? '',
    message: room.greeting,
    seats,
    stage: stageOf(room),
    round,
    awaiting: [...awaiting],
    rated: countsInStats(room),
    begun: room.begun,
    forfeitable: room.begun && isForfeitable(room),
    since: room.turnStartedAt,
    deadline: deadlineOf(room),
    clocks: room.clocks && { isRunning: room.clocks.isRunning, remaining: room.clocks.remaining },
    lapses: room.timeoutsInARow,
    winner: outcome?.winner ?? null,
    ending: outcome?.ending ?? null,
    offer: room.offer,
    previous: room.series?.previous ?? null,
    next: room.rematchId,
    score: scoreOf(room),
  };
}

function timesOf({ clocks }: Room): Replay['times'] {
  return clocks?.times ?? [];
}

export function viewOf(room: Room, viewer: Viewer): RoomView {
  const overview = overviewOf(room);
  const { table, history } = gameOf(room).view(room.state, viewer, overview.stage === 'finished');
  const guests = room.guests.map(({ name, message }) => ({ name, message }));
  const isHandingOff = viewer !== 'guest' && room.handoffs[viewer].length > 0;
  // Several times faster than a spread that adds fields, and every shot makes four of these.
  const { seq, chat } = room;
  return Object.assign(overview, {
    table,
    history,
    times: timesOf(room),
    seq,
    you: viewer,
    guests,
    chat,
    isHandingOff,
    ownGuestRule: viewer === 'guest' ? null : room.guestRules[viewer],
    tournament: tournamentIn(room, viewer),
  });
}

export function replayOf(room: Room): Result<Replay> {
  if (stageOf(room) !== 'finished') return refuse('still_playing');
  return accept({ ...overviewOf(room), ...gameOf(room).view(room.state, 'guest', true), times: timesOf(room) });
}
