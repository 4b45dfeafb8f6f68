import type { Server, Socket } from 'socket.io';
import type { ZodType } from 'zod';
import type { GameKind } from '@/lib/games';
import { parseInput } from '@/lib/protocol/input';
import { MAX_BODY_BYTES } from '@/lib/protocol/limits';
import type { PlayRequest } from '@/lib/protocol/room';
import {
  type Acknowledgement,
  type ClientEvents,
  earlierChatSchema,
  type ServerEvents,
  syncSchema,
  visibilitySchema,
} from '@/lib/protocol/socket';
import { accept, refuse, type Result } from '@/lib/refusal';
import { type Member, viewerOf } from '@/lib/room/events';
import { viewOf } from '@/lib/room/view';
import { isSeat, type Viewer } from '@/lib/seat';
import type { GameApi, GameApis } from '../games/game-api';
import type { TokenHolder } from '../rooms/rooms';
import { errorBodyOf } from '../runtime/errors';
import type { Services } from '../services';
import { chatBefore, initFrame, type ServerFrame } from './frames';
import { lagOf } from './lag';
import { playerIdOf } from '@/lib/room/room';
import { wouldBeCounted } from '@/lib/room/statistics';

interface SocketSeat extends TokenHolder {
  readonly game: string;
  readonly kind: GameKind;
  readonly member: Member;
  readonly deviceId: string | undefined;
  readonly isCompact: boolean;
  /** For a socket whose being in view holds notifications back. */
  setHidden?: (isHidden: boolean, milliseconds?: number) => void;
}

export type GameServer = Server<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;
export type GameSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;

/** The Socket.IO room of all the connections that get the same frames. */
export function channelOf(game: string, viewer: Viewer, isCompact: boolean): string {
  return `${game}:${viewer}:${isCompact}`;
}

export function send(
  to: Pick<GameSocket, 'emit'> | ReturnType<GameServer['to']>,
  frames: readonly ServerFrame[],
): void {
  // The emitter's types cannot follow a union of events, each with its own payload.
  const emitter: { emit(name: string, payload: unknown): boolean } = to;
  for (const [name, payload] of frames) emitter.emit(name, payload);
}

/** A whole view, with its chat, can be large. */
const REQUESTS_PER_VIEW = 10;

type Handler = (services: Services, socket: GameSocket, payload: unknown) => Promise<Result<object>>;

/** For `play`, which takes any game's schema, and for the events that only one game has. */
function moveHandler(games: GameApis, schemaOf: (game: GameApi) => ZodType<PlayRequest> | undefined): Handler {
  return async ({ rooms, rateLimits, addresses }, { data: sender, conn, request }, payload) => {
    if (!isSeat(sender.member)) return refuse('players_only');
    const game = games[sender.kind];
    const schema = schemaOf(game);
    const sent = schema ? parseInput(schema, payload) : refuse('not_in_this_game');
    if (!sent.ok) return sent;
    const { move, id } = game.moveFor(sent.value);
    const room = rooms.cache.peek(sender.game)?.room ?? (await rooms.read(sender.game));
    const isFirst = room !== undefined && wouldBeCounted(room, sender.member);
    const isUncounted = isFirst && !(await rateLimits.hasShare(playerIdOf(room, sender.member), addresses.of(request)));
    const stored = await rooms.submit(sender.game, sender, { type: 'play', move, lag: lagOf(conn), isUncounted }, id);
    return stored.ok ? accept({}) : stored;
  };
}

const sync: Handler = async ({ rooms, presence, rateLimits, addresses }, socket, payload) => {
  const held = parseInput(syncSchema, payload);
  if (!held.ok) return held;
  const { game, tokenHash } = socket.data;
  const isBehind = rooms.cache.peek(game)?.room.seq !== held.value.seq;
  const tooFast = isBehind && (await rateLimits.spend('requests', addresses.of(socket.request), REQUESTS_PER_VIEW));
  if (tooFast) return tooFast;
  const room = await rooms.read(game);
  if (!room) return refuse('no_such_game');
  const member = room.membersByTokenHash.get(tokenHash);
  if (!member) return refuse('no_such_session');
  const presenceState = presence.in(room);
  if (held.value.seq !== room.seq)
    send(socket, [initFrame(viewOf(room, viewerOf(member)), presenceState, socket.data.isCompact)]);
  return accept(presenceState);
};

const earlierChat: Handler = async ({ rooms, rateLimits, addresses }, socket, payload) => {
  const asked = parseInput(earlierChatSchema, payload);
  if (!asked.ok) return asked;
  const tooFast = await rateLimits.spend('requests', addresses.of(socket.request), REQUESTS_PER_VIEW);
  if (tooFast) return tooFast;
  const room = await rooms.read(socket.data.game);
  const member = room?.membersByTokenHash.get(socket.data.tokenHash);
  return room && member
    ? accept(chatBefore(viewOf(room, viewerOf(member)).chat, asked.value.before))
    : refuse('no_such_session');
};

const visibility: Handler = (_services, socket, payload) => {
  const told = parseInput(visibilitySchema, payload);
  if (told.ok) socket.data.setHidden?.(told.value.hidden, told.value.milliseconds);
  return Promise.resolve(told.ok ? accept({}) : told);
};

/** By the event's name. */
type Handlers = ReadonlyMap<unknown, Handler>;

export function eventHandlers(games: GameApis): Handlers {
  const names = Object.values(games).flatMap(({ events = {} }) => Object.keys(events));
  return new Map([
    ...names.map((name) => [name, moveHandler(games, ({ events }) => events?.[name])] as const),
    ['play', moveHandler(games, ({ playSchema }) => playSchema)],
    ['sync', sync],
    ['chat', earlierChat],
    ['visibility', visibility],
  ]);
}

function isTooLarge(payloads: readonly unknown[]): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(payloads)) > MAX_BODY_BYTES;
  } catch {
    // Nested too deeply to be measured.
    return true;
  }
}

async function handle(
  services: Services,
  handlers: Handlers,
  socket: GameSocket,
  name: unknown,
  payloads: unknown[],
): Promise<Result<object>> {
  const tooFast = await services.rateLimits.spend('commands', `${socket.data.game}:${socket.data.member}`);
  if (tooFast) return tooFast;
  const handler = handlers.get(name);
  if (!handler) return refuse('unknown_event', { events: [...handlers.keys()].join(', ') });
  if (isTooLarge(payloads)) return refuse('too_large', { kilobytes: MAX_BODY_BYTES / 1000 });
  return handler(services, socket, payloads[0]);
}

/** Socket.IO catches nothing that a handler throws, so every event comes through here. */
export function answerEvents(services: Services, handlers: Handlers, socket: GameSocket): void {
  socket.onAny((name: unknown, ...args: unknown[]) => {
    if (typeof args.at(-1) !== 'function') {
      return void socket.emit('refused', { ok: false, ...errorBodyOf(refuse('ack_required')) });
    }
    const since = performance.now();
    const acknowledge = args.pop() as (answer: Acknowledgement) => void;
    void handle(services, handlers, socket, name, args)
      .catch((error: unknown) => {
        services.logger.error({ err: error, event: name }, 'a socket event failed');
        return refuse('try_again');
      })
      .then((result) => {
        acknowledge(result.ok ? { ok: true, ...result.value } : { ok: false, ...errorBodyOf(result) });
        services.metrics.answered(handlers.has(name) ? String(name) : 'unknown', result.ok ? 'ok' : result.code, since);
      });
  });
}
