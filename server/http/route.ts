import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { z, type ZodObject, type ZodType } from 'zod';
import type { GameKind } from '@/lib/games';
import { parseInput } from '@/lib/protocol/input';
import type { Credentials } from '@/lib/protocol/room';
import { type Refusal, refuse, type Result } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';
import { isSeat } from '@/lib/seat';
import type { Activity } from '../limits/rate-limits';
import { type AuthenticatedMember, findMember } from '../rooms/join';
import { messageOf } from '../runtime/errors';
import type { Services } from '../services';
import type { PoolName } from '../workers/workers';

export interface NodeEnvironment {
  Bindings: HttpBindings;
  Variables: { body: Uint8Array; address: string };
}

/** Carries a refusal out of a route, to be answered in one place. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result);
  return result.value;
}

/** What the OpenAPI document says of a route. The route reads its request by the same schemas. */
export interface Operation<Body = unknown, Query = unknown> {
  readonly summary: string;
  readonly query?: ZodObject & ZodType<Query>;
  readonly body?: ZodType<Body>;
  /** 200 unless given. */
  readonly status?: 200 | 201 | 202;
  readonly reply: ZodType;
  /** For a reply that is a file to download, and not JSON. */
  readonly file?: { readonly name: string; readonly mediaType: string };
  /** The media type of a reply that is a picture, which never changes. */
  readonly image?: string;
}

export interface Route extends Operation {
  readonly method: string;
  /** With its parameters in braces, as in /api/games/{game}. */
  readonly path: string;
  readonly answer: (context: Context<NodeEnvironment>, services: Services) => unknown;
}

/** Declares a route, once for both the server and the OpenAPI document. `answer` gives the reply, or throws `Refused`. */
export function route<Body, Query>(
  address: `${'GET' | 'POST'} /${string}`,
  operation: Operation<Body, Query>,
  answer: (request: ApiRequest<Body, Query>, services: Services) => unknown,
): Route {
  const [method = '', path = ''] = address.split(' ');
  return {
    ...operation,
    method,
    path,
    answer: (context, services) => answer(new ApiRequest(context, services, operation), services),
  };
}

export const GAME_PATH = '/api/games/{game}';
export const SEAT_PATH = `${GAME_PATH}/{session}`;
export const okSchema = z.literal('ok');

/** One call of a route. Nothing is parsed until the route asks for it, so that it can refuse a caller first. */
export class ApiRequest<Body = unknown, Query = unknown> {
  constructor(
    private readonly context: Context<NodeEnvironment>,
    private readonly services: Services,
    private readonly operation: Operation<Body, Query>,
  ) {}

  /** The client's, as limits count it. */
  get address(): string {
    return this.context.get('address');
  }

  /** Aborted when the client hangs up. */
  get signal(): AbortSignal {
    return this.context.req.raw.signal;
  }

  /** As the path gives them. */
  get credentials(): Credentials {
    const { game = '', session = '' } = this.context.req.param();
    return { game, session };
  }

  body(): Body {
    return this.bodyAs(this.operation.body ?? z.never());
  }

  /** Reads JSON whatever the Content-Type says, as `curl -d` gets that wrong. An empty body is `undefined`. */
  bodyAs<T>(schema: ZodType<T>): T {
    let json: unknown;
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(this.context.get('body'));
      json = text.trim() === '' ? undefined : JSON.parse(text);
    } catch (error) {
      throw new Refused(refuse('malformed', { cause: `the body is not JSON (${messageOf(error)})` }));
    }
    return unwrap(parseInput(schema, json));
  }

  query(): Query {
    return this.queryAs<Query>(this.operation.query ?? z.never());
  }

  queryAs<T>(schema: ZodType<T>): T {
    return unwrap(parseInput(schema, this.context.req.query()));
  }

  async limit(activity: Activity, who = this.address): Promise<void> {
    const refusal = await this.services.rateLimits.spend(activity, who);
    if (refusal) throw new Refused(refusal);
  }

  /** Runs a search after the earlier ones that this client has asked of the same pool. */
  async queued<T>(pool: PoolName, search: () => Promise<T>): Promise<T> {
    return unwrap(await this.services.rateLimits.queuePerAddress(pool, this.address, search));
  }

  /** For a request that would seat the computer. */
  requireComputer(): void {
    const refusal = this.services.thinking.refusalOfNewGame();
    if (refusal) throw new Refused(refusal);
  }

  async room(): Promise<Room> {
    const room = await this.services.rooms.read(this.credentials.game);
    if (!room) throw new Refused(refuse('no_such_game'));
    return room;
  }

  /** The player or guest that the path stands for. The call counts as their being present. */
  async member(): Promise<AuthenticatedMember> {
    const { rooms, presence, computer } = this.services;
    const found = unwrap(await findMember(rooms, this.credentials));
    const { room, member } = found;
    await this.limit('commands', `${room.id}:${member}`);
    presence.called(room.id, member);
    if (member === 'owner') computer.setClientAddress(room.id, this.address);
    return found;
  }

  /** The same, but it refuses a guest, and a player of another game than `kind`. */
  async player(kind?: GameKind): Promise<AuthenticatedMember> {
    const found = await this.member();
    if (!isSeat(found.member)) throw new Refused(refuse('players_only'));
    if (kind && found.room.kind !== kind) throw new Refused(refuse('not_in_this_game'));
    return found;
  }
}
