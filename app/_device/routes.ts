import './zod';
import { REVIEW_STEPS_AT_ONCE } from '@/lib/bot';
import { parseInput } from '@/lib/protocol/input';
import { createSchema, type Credentials, offerRequestSchema, type Review } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import { gameOf, type Room } from '@/lib/room/room';
import { overviewOf, replayOf } from '@/lib/room/view';
import { isSeat, type Seat, SEATS } from '@/lib/seat';
import { RequestFailed } from '../_browser/api';
import { deviceGameId, isShared, ON_DEVICE } from '../_browser/device';
import type { NewGameRequest } from '../_browser/new-game';
import { newToken } from '../_browser/seats';
import { deviceGame, deviceGames, fetched } from './games';
import { openRoom, readRoom, submit } from './rooms';
import { timeControlOf } from '@/lib/room/time-control';
import { drawToWeigh } from '@/lib/room/computer';
import { withLotsDrawn } from '@/lib/room/lots';

// The part of the server's API that the pages use in a game against the computer or on one device.

function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new RequestFailed(result.code, result.details);
  return result.value;
}

/** Nobody else can reach a game on this device, so its seats need no secret. */
function sit(seat: Seat, name: string): [Seat, MemberCommand] {
  return [seat, { type: 'sit', person: { type: 'person', name, message: '', tokenHash: seat } }];
}

async function create(body: NewGameRequest): Promise<Credentials> {
  const { name = '', session = newToken(), computer, ...asked } = unwrap(parseInput(createSchema, body));
  const { kind, rulesFor } = await deviceGame(asked.kind);
  const settings = { kind, ...unwrap(await fetched(rulesFor(asked))), ...timeControlOf(asked), series: null };
  const opponent: [Seat, MemberCommand] = body.sharedWith
    ? sit('player', body.sharedWith)
    : ['owner', { type: 'invite', level: computer }];
  const game = deviceGameId(session);
  unwrap(await openRoom(game, withLotsDrawn(settings, game), [sit('owner', name), opponent]));
  return { game, session };
}

/** By game, the findings so far. They are worked out again after a reload, which takes a second or two. */
const reviews = new Map<string, unknown[]>();

async function workOutReview(room: Room, steps: number, findings: unknown[]): Promise<void> {
  const { ruleset, table, history } = unwrap(replayOf(room));
  const { inWorker } = await deviceGame(room.kind);
  for (let from = 0; from < steps; from += REVIEW_STEPS_AT_ONCE) {
    const part = { from, to: Math.min(steps, from + REVIEW_STEPS_AT_ONCE) };
    findings.push(...(await inWorker((tasks) => tasks.review({ ruleset, table, history }, part))));
  }
}

function reviewOf(room: Room): Review {
  unwrap(replayOf(room));
  const steps = gameOf(room).reviewSteps(room.state);
  if (steps === 0) throw new RequestFailed('no_review');
  const findings = reviews.get(room.id) ?? [];
  if (!reviews.has(room.id)) workOutReview(room, steps, findings).catch(() => reviews.delete(room.id));
  reviews.set(room.id, findings);
  return { done: findings.length, steps, findings: findings.length === steps ? findings : null };
}

/** Two people at one device have agreed by the time that either of them taps. */
async function offer(room: Room, seat: Seat, body: unknown): Promise<Result<unknown>> {
  const { what } = unwrap(parseInput(offerRequestSchema, body));
  const turn = what === 'draw' ? drawToWeigh(room, seat) : null;
  const isComputerWinning =
    turn !== null && (await fetched((await deviceGame(room.kind)).inWorker((tasks) => tasks.isWinning(turn))));
  const command = { type: 'offer', what, next: deviceGameId(newToken()), isComputerWinning } as const;
  let result: Result<unknown> = accept(null);
  for (const by of isShared(overviewOf(room)) ? SEATS : [seat]) result = await submit(room.id, by, command);
  return result;
}

async function aboutGame(game: string, [first = '', second]: string[], body: unknown): Promise<unknown> {
  const room = await readRoom(game);
  if (!room) throw new RequestFailed('no_such_game');
  const [seat, action] = [isSeat(first) ? first : 'owner', second ?? first];
  switch (action) {
    case '':
    case 'overview':
      return { ...overviewOf(room), now: Date.now() };
    case 'replay':
      return unwrap(replayOf(room));
    case 'review':
      return reviewOf(room);
    case 'offer':
      return unwrap(await offer(room, seat, body));
    case 'resign':
    case 'cancel':
      return unwrap(await submit(game, seat, { type: action }));
    default:
      throw new RequestFailed('no_such_route');
  }
}

/** Gives the reply that the server would, or throws `RequestFailed`. */
export async function answer(address: string, body: unknown): Promise<unknown> {
  const [path = ''] = address.split('#');
  if (!path.startsWith(ON_DEVICE)) {
    const [, , game = '', ...rest] = path.split('/');
    return aboutGame(game, rest, body);
  }
  const asked = path.slice(ON_DEVICE.length);
  if (asked === '/games') return create(body as NewGameRequest);
  const route = (await deviceGames()).map(({ routes }) => routes?.[asked]).find(Boolean);
  return unwrap(route ? await fetched(route(body)) : refuse('no_such_route'));
}
