import type { ZodType } from 'zod';
import type { GameKind } from '@/lib/games';
import { moveOf, shotSchema } from '@/lib/protocol/battleship';
import { checkersMoveOf, moveEventSchema } from '@/lib/protocol/checkers';
import { MAX_BODY_BYTES } from '@/lib/protocol/limits';
import { parseInput } from '@/lib/protocol/parse';
import { type Acknowledgement, type ClientEvents, syncSchema } from '@/lib/protocol/socket';
import { accept, refuse, type Result } from '@/lib/refusal';
import { viewerOf } from '@/lib/room/member';
import { viewOf } from '@/lib/room/view';
import { isSeat } from '@/lib/seat';
import { errorBodyOf } from '../english';
import type { Services } from '../services';
import type { GameSocket } from './channels';

/** A whole view, with its chat, can be large. */
const REQUESTS_PER_VIEW = 10;

type Handler = (services: Services, socket: GameSocket, payload: unknown) => Promise<Result<object>>;

function playing<Sent extends { id: string }>(
  kind: GameKind,
  schema: ZodType<Sent>,
  moveIn: (sent: Sent) => unknown,
): Handler {
  return async ({ rooms }, { data: sender }, payload) => {
    if (!isSeat(sender.member)) return refuse('players_only');
    if (sender.kind !== kind) return refuse('not_in_this_game');
    const sent = parseInput(schema, payload);
    if (!sent.ok) return sent;
    const stored = await rooms.submit(sender.game, sender, { type: 'play', move: moveIn(sent.value) }, sent.value.id);
    return stored.ok ? accept({}) : stored;
  };
}

const HANDLERS: Readonly<Record<keyof ClientEvents, Handler>> = {
  shot: playing('battleship', shotSchema, moveOf),
  move: playing('checkers', moveEventSchema, checkersMoveOf),

  async sync({ rooms, presence, rateLimits, addresses: addresses }, socket, payload) {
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
    const attendance = presence.in(room);
    if (held.value.seq !== room.seq) socket.emit('init', { ...viewOf(room, viewerOf(member)), ...attendance });
    return accept(attendance);
  },
};

function isClientEvent(name: unknown): name is keyof ClientEvents {
  return typeof name === 'string' && Object.hasOwn(HANDLERS, name);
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
  socket: GameSocket,
  name: unknown,
  payloads: unknown[],
): Promise<Result<object>> {
  const tooFast = await services.rateLimits.spend('commands', `${socket.data.game}:${socket.data.member}`);
  if (tooFast) return tooFast;
  if (!isClientEvent(name)) return refuse('unknown_event', { events: Object.keys(HANDLERS).join(', ') });
  if (isTooLarge(payloads)) return refuse('too_large', { kilobytes: MAX_BODY_BYTES / 1000 });
  return HANDLERS[name](services, socket, payloads[0]);
}

/** Socket.IO catches nothing that a handler throws, so every event comes through here. */
export function answerEvents(services: Services, socket: GameSocket): void {
  socket.onAny((name: unknown, ...args: unknown[]) => {
    if (typeof args.at(-1) !== 'function') {
      return void socket.emit('refused', { ok: false, ...errorBodyOf(refuse('ack_required')) });
    }
    const since = performance.now();
    const acknowledge = args.pop() as (answer: Acknowledgement) => void;
    void handle(services, socket, name, args)
      .catch((error: unknown) => {
        services.logger.error({ err: error, event: name }, 'a socket event failed');
        return refuse('try_again');
      })
      .then((result) => {
        acknowledge(result.ok ? { ok: true, ...result.value } : { ok: false, ...errorBodyOf(result) });
        services.metrics.answered(isClientEvent(name) ? name : 'unknown', result.ok ? 'ok' : result.code, since);
      });
  });
}
