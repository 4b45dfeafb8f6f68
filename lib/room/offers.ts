import type { OfferInPlay } from '../game';
import { refuse } from '../refusal';
import { bySeat, type BySeat, isSeat, opponentOf, type Seat, SEATS } from '../seat';
import type { Offer, RoomEvent, RoomSettings } from './events';
import { MAX_OFFERS } from './limits';
import { done, gameOf, isErased, type Room, type RoomDecision, stageOf } from './room';
import { timeControlOf } from './time-control';

// `next` is the id that the rematch will have, if this command is the one that agrees on it.

function offered(room: Room, offer: Offer, ...after: RoomEvent[]): RoomDecision {
  if (room.limitCounts[`${offer.by}Offers`] >= MAX_OFFERS) return refuse('too_many_offers', { most: MAX_OFFERS });
  return done({ type: 'offered', offer }, ...after);
}

function offerRematch(room: Room, by: Seat, next: string): RoomDecision {
  if (stageOf(room) !== 'finished') return refuse('not_over');
  if (!room.seats.player || isErased(room.seats[opponentOf(by)])) return refuse('no_opponent');
  if (room.rematchId) return refuse('already_rematched');
  // Offers that cross are an agreement, and the computer always agrees.
  if (room.offer || room.seats[opponentOf(by)]?.type === 'computer') return done({ type: 'rematched', next });
  return offered(room, { by, what: 'rematch' });
}

function carriedOut(room: Room, by: Seat, what: OfferInPlay, ...before: RoomEvent[]): RoomDecision {
  const events = gameOf(room).eventsOfOffer(room.state, by, what);
  return events.ok ? done(...before, ...events.value.map((event): RoomEvent => ({ type: 'played', event }))) : events;
}

function offerInPlay(room: Room, by: Seat, what: OfferInPlay, isComputerWinning: boolean): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  if (!room.seats.player) return refuse('no_opponent');
  if (room.ranked && what !== 'draw') return refuse('not_when_ranked');
  const agreed = carriedOut(room, by, what);
  if (!agreed.ok) return agreed;
  if (what === 'draw' && room.offer?.what === 'draw') return agreed;
  const other = opponentOf(by);
  if (room.seats[other]?.type !== 'computer') return offered(room, { by, what });
  return !isComputerWinning && gameOf(room).computerAgrees(room.state, by, what)
    ? agreed
    : offered(room, { by, what }, { type: 'declined', seat: other });
}

export interface Offering {
  readonly what: Offer['what'];
  readonly next: string;
  /** What its bot found, if `drawToWeigh` had it asked. */
  readonly isComputerWinning?: boolean;
}

/** A new offer takes the place of the one that stands. */
export function offer(room: Room, by: Seat, { what, next, isComputerWinning = false }: Offering): RoomDecision {
  if (room.hunt) return refuse('not_in_a_hunt');
  if (room.tournament && what !== 'draw') return refuse('not_in_a_tournament');
  if (room.offer?.by === by && room.offer.what === what) return done();
  return what === 'rematch' ? offerRematch(room, by, next) : offerInPlay(room, by, what, isComputerWinning);
}

export function withdraw(room: Room, seat: Seat): RoomDecision {
  return room.offer?.by === seat ? done({ type: 'withdrawn', seat }) : refuse('no_offer');
}

export interface Answer {
  readonly accept: boolean;
  /** The offer that is meant, in case another has taken its place. */
  readonly what?: Offer['what'] | undefined;
  readonly next: string;
}

export function answer(room: Room, seat: Seat, { accept, what, next }: Answer): RoomDecision {
  const { offer: standing } = room;
  if (standing?.by !== opponentOf(seat) || (what && what !== standing.what)) return refuse('no_offer');
  if (!accept) return done({ type: 'declined', seat });
  if (standing.what === 'rematch') return done({ type: 'rematched', next });
  return carriedOut(room, standing.by, standing.what, { type: 'agreed', seat });
}

/** Each side's wins in this game and in those that it is a rematch of. */
export function scoreOf(room: Room): BySeat<number> {
  const winner = room.progress.outcome?.winner;
  return bySeat((seat) => (room.series?.wins[seat] ?? 0) + Number(seat === winner));
}

/** How a rematch opens: the same rules, people and tokens. */
export function rematchOf(room: Room): { settings: RoomSettings; events: RoomEvent[] } {
  const { kind, rules, ruleset, ranked } = room;
  const series = { previous: room.id, played: (room.series?.played ?? 0) + 1, wins: scoreOf(room) };
  const events: RoomEvent[] = [];
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant) events.push({ type: 'seated', seat, occupant });
  }
  for (const [tokenHash, seat] of room.membersByTokenHash) {
    const deviceId = room.devicesByTokenHash.get(tokenHash);
    if (isSeat(seat)) events.push({ type: 'keyed', seat, tokenHash, ...(deviceId && { deviceId }) });
  }
  for (const guest of room.guests) events.push({ type: 'admitted', guest });
  if (room.public) events.push({ type: 'published', message: room.greeting });
  if (room.isUnlisted) events.push({ type: 'unlisted' });
  for (const seat of SEATS)
    if (room.guestRules[seat] !== 'open') events.push({ type: 'guestRuleSet', seat, rule: room.guestRules[seat] });
  const marks = {
    ...(ranked && { ranked }),
    ...((room.opponent ?? room.afterChallenge) && { afterChallenge: true as const }),
  };
  return { settings: { kind, rules, ruleset, ...timeControlOf(room), series, ...marks }, events };
}
