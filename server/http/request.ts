import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono, MiddlewareHandler } from 'hono';
import getRawBody from 'raw-body';
import type { ZodType } from 'zod';
import { MAX_BODY_BYTES } from '@/lib/protocol/limits';
import { parseInput } from '@/lib/protocol/parse';
import { type Refusal, refuse, type Result } from '@/lib/refusal';
import { isSeat } from '@/lib/seat';
import type { Activity } from '../rate-limits';
import { type AuthenticatedMember, findMember } from '../rooms/seating';
import type { Services } from '../services';
import { messageOf } from '../startup-error';

export interface NodeEnvironment {
  Bindings: HttpBindings;
  Variables: { body: Uint8Array; address: string };
}
export type Api = Hono<NodeEnvironment>;
export type Call = Context<NodeEnvironment>;

/** Carries a refusal out of a route, to be answered in one place. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result);
  return result.value;
}

/** Hono's own limit cannot read a body of no stated length unless it may replace the global Request, which Next.js needs. */
export const readBody: MiddlewareHandler<NodeEnvironment> = async (call, next) => {
  try {
    call.set('body', await getRawBody(call.env.incoming, { limit: MAX_BODY_BYTES }));
  } catch (error) {
    const isTooLarge = (error as { type?: string }).type === 'entity.too.large';
    throw new Refused(
      isTooLarge
        ? refuse('too_large', { kilobytes: MAX_BODY_BYTES / 1000 })
        : refuse('malformed', { cause: messageOf(error) }),
    );
  }
  await next();
};

/** Reads JSON whatever the Content-Type says, as `curl -d` gets that wrong. An empty body is `undefined`. */
export function bodyOf<T>(call: Call, schema: ZodType<T>): T {
  let json: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(call.get('body'));
    json = text.trim() === '' ? undefined : JSON.parse(text);
  } catch (error) {
    throw new Refused(refuse('malformed', { cause: `the body is not JSON (${messageOf(error)})` }));
  }
  return accepted(parseInput(schema, json));
}

/** A script may well number its shots, its messages and its other commands alike. */
export function commandIdFor(action: string, id: string | undefined): string | null {
  return id === undefined ? null : `\n${action} ${id}`;
}

export function queryOf<T>(call: Call, schema: ZodType<T>): T {
  return accepted(parseInput(schema, call.req.query()));
}

export async function limit({ rateLimits }: Services, activity: Activity, who: string): Promise<void> {
  const refusal = await rateLimits.spend(activity, who);
  if (refusal) throw new Refused(refusal);
}

export function addressOf(call: Call): string {
  return call.get('address');
}

export async function inTurn<T>(
  { rateLimits }: Services,
  call: Call,
  pool: 'layouts' | 'counts',
  search: () => Promise<T>,
): Promise<T> {
  return accepted(await rateLimits.queuePerAddress(pool, addressOf(call), search));
}

/** The player or guest that the `game` and `session` in the path stand for. */
export async function memberIn(services: Services, call: Call): Promise<AuthenticatedMember> {
  const { game = '', session = '' } = call.req.param();
  const admitted = accepted(await findMember(services.rooms, { game, session }));
  await limit(services, 'commands', `${game}:${admitted.member}`);
  services.presence.called(game, admitted.member);
  if (admitted.member === 'owner') services.computer.setClientAddress(game, addressOf(call));
  return admitted;
}

/** The same, but a guest is refused before the body is so much as read. */
export async function playerIn(services: Services, call: Call): Promise<AuthenticatedMember> {
  const admitted = await memberIn(services, call);
  if (!isSeat(admitted.member)) throw new Refused(refuse('players_only'));
  return admitted;
}
