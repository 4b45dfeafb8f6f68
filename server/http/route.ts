import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { z, type ZodObject, type ZodType } from 'zod';
import type { GameKind } from '@/lib/games';
import { parseInput } from '@/lib/protocol/input';
import type { ConnectRequest, Credentials } from '@/lib/protocol/room';
import { type Refusal, refuse, type Result } from '@/lib/refusal';
import { isSecretFrom } from '@/lib/room/hunt';
import type { Room } from '@/lib/room/room';
import { isSeat, type Seat } from '@/lib/seat';
import type { Activity } from '../limits/rate-limits';
import type { SignedIn } from '../players/accounts';
import type { AuthenticatedDevice } from '../players/devices';
import { type AuthenticatedMember, type Entrant, findMember } from '../rooms/join';
import { messageOf } from '../runtime/errors';
import type { Services } from '../services';
import type { PoolName } from '../workers/workers';
import { bearerTokenIn, cookiesIn, setCookies } from './identity';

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

export function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new Refused(refusal);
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
  /** Whether it `needs` a player's token, or `takes` one if there is any. */
  readonly player?: 'needs' | 'takes';
  /** Whether it needs the host's token. */
  readonly isAdmin?: boolean;
  /** For a reply that is a file to download, and not JSON. The answer is its text, whole or as a stream. */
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
  address: `${'GET' | 'POST' | 'DELETE'} /${string}`,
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

export interface SeatedSender extends AuthenticatedMember {
  readonly member: Seat;
  readonly address: string;
}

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

  get incoming(): IncomingMessage {
    return this.context.env.incoming;
  }

  parameter(name: string): string {
    // PostgreSQL refuses a NUL in any text, and no id has one.
    return (this.context.req.param(name) ?? '').replaceAll('\0', ' ');
  }

  body(): Body {
    return this.bodyAs(this.operation.body ?? z.never());
  }

  /** Reads JSON whatever the Content-Type says, as `curl -d` gets that wrong. An empty body is `{}`. */
  bodyAs<T>(schema: ZodType<T>): T {
    let json: unknown;
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(this.context.get('body'));
      json = text.trim() === '' ? {} : JSON.parse(text);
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

  async limit(activity: Activity, who = this.address, points = 1): Promise<void> {
    throwIf(await this.services.rateLimits.spend(activity, who, points));
  }

  /** Only wrong ones count, but an address that has sent too many gets no answer for a right one either. */
  async tryCode<T>(activity: Activity, attempt: () => Promise<Result<T>>): Promise<T> {
    await this.limit(activity, this.address, 0);
    const result = await attempt();
    if (!result.ok) await this.limit(activity);
    return unwrap(result);
  }

  /** Runs a search after the earlier ones that this client has asked of the same pool. */
  async queued<T>(pool: PoolName, search: () => Promise<T>): Promise<T> {
    return unwrap(await this.services.rateLimits.queuePerAddress(pool, this.address, search));
  }

  /** For a request that would seat the computer. */
  requireComputer(): void {
    throwIf(this.services.thinking.refusalOfNewGame());
  }

  /** The player who asks, if any. A wrong bearer token is refused, and a cookie that has stopped working is ignored. */
  async caller(): Promise<AuthenticatedDevice | undefined> {
    const { devices } = this.services;
    const [bearer, cookies] = [bearerTokenIn(this.incoming), cookiesIn(this.incoming)];
    const token = bearer ?? cookies.token;
    const caller = token ? await devices.withToken(token) : undefined;
    if (!caller && bearer !== undefined) throw new Refused(refuse('no_player'));
    if (!caller) return undefined;
    const isRenewalDue = (await devices.markSeen(caller)) || cookies.player !== caller.playerId;
    if (bearer === undefined && isRenewalDue) this.setCookies({ player: caller.playerId, token: caller.token });
    return caller;
  }

  async signedInCaller(): Promise<AuthenticatedDevice> {
    const caller = await this.caller();
    if (!caller) throw new Refused(refuse('no_player'));
    return caller;
  }

  /** The same, for a request that stores something. */
  async changingAccount(): Promise<AuthenticatedDevice> {
    const caller = await this.signedInCaller();
    await this.limit('accountChanges', caller.playerId);
    return caller;
  }

  setCookies(signedIn: SignedIn): void {
    setCookies(this.context, this.incoming, signedIn);
  }

  /** Unless the caller was known by a bearer token, which may be another player's than the browser's. */
  clearCookies(): void {
    if (bearerTokenIn(this.incoming) === undefined) setCookies(this.context, this.incoming, null);
  }

  /** Someone with no player is refused only among strangers, and only if their address is banned. */
  async requireNoBan(playerId: string | undefined, isAmongStrangers = true): Promise<void> {
    const { sanctions } = this.services;
    if (!playerId) return throwIf(isAmongStrangers ? await sanctions.refusalOfAddress(this.address) : null);
    throwIf(await sanctions.refusalOfPlay(playerId));
    await sanctions.noteAddress(playerId, this.address);
  }

  /** As it is to be stored. */
  async greeting(playerId: string | undefined, text: string): Promise<string> {
    const { sanctions, censor } = this.services;
    return text && playerId && (await sanctions.refusalOfWords(playerId)) ? '' : censor.ownGreeting(text);
  }

  /** The body of a request for a place in a game, with the player who asks, and with the words that they may use. */
  async entrant<Asked extends ConnectRequest>(
    asked: Asked,
    { ranked = false, isAmongStrangers }: { ranked?: boolean | undefined; isAmongStrangers: boolean },
  ): Promise<Asked & Entrant> {
    const { sanctions, censor } = this.services;
    const caller = await (ranked ? this.signedInCaller() : this.caller());
    const given = asked.name ?? asked.username ?? caller?.name;
    if (!given) throw new Refused(refuse('malformed', { cause: 'name: is needed, as name or username' }));
    await this.requireNoBan(caller?.playerId, isAmongStrangers);
    const isNameKept = caller && given !== caller.name && (await sanctions.refusalOfWords(caller.playerId));
    const name = censor.ownName(isNameKept ? caller.name : given);
    return { ...asked, name, message: await this.greeting(caller?.playerId, asked.message ?? ''), caller };
  }

  async room(): Promise<Room> {
    const room = await this.services.rooms.read(this.credentials.game);
    if (!room) throw new Refused(refuse('no_such_game'));
    return room;
  }

  /** The same, for showing its moves. */
  async roomToShow(): Promise<Room> {
    const room = await this.room();
    if (room.hunt && isSecretFrom(room, (await this.caller())?.playerId, this.services.jobs.now()))
      throw new Refused(refuse('still_secret'));
    return room;
  }

  /** The player or guest that the path stands for. The call counts as their being present. */
  async member(): Promise<AuthenticatedMember> {
    const { presence, computer } = this.services;
    const found = unwrap(await findMember(this.services, this.credentials));
    const { room, member } = found;
    await this.limit('commands', `${room.id}:${member}`);
    presence.called(room.id, member);
    if (member === 'owner') computer.setClientAddress(room.id, this.address);
    return found;
  }

  /** The same, but it refuses a guest, and a player of another game than `kind`. */
  async player(kind?: GameKind): Promise<SeatedSender> {
    const { member, ...found } = await this.member();
    if (!isSeat(member)) throw new Refused(refuse('players_only'));
    if (kind && found.room.kind !== kind) throw new Refused(refuse('not_in_this_game'));
    return { ...found, member, address: this.address };
  }
}
