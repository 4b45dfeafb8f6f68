import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type { ZodType } from 'zod';
import { parseInput } from '@/lib/protocol/parse';
import { refuse, type Refusal, type Result } from '@/lib/refusal';
import type { Activity } from '../rate-limits';
import { findSeat, type Seated } from '../rooms/seating';
import type { Services } from '../services';
import { messageOf } from '../startup-error';

export interface NodeEnvironment {
  Bindings: HttpBindings;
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

/** Reads JSON whatever the Content-Type says, as `curl -d` gets that wrong. An empty body is `undefined`. */
export async function bodyOf<T>(call: Call, schema: ZodType<T>): Promise<T> {
  let json: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await call.req.arrayBuffer());
    json = text.trim() === '' ? undefined : JSON.parse(text);
  } catch (error) {
    throw new Refused(refuse('malformed', { cause: `the body is not JSON (${messageOf(error)})` }));
  }
  return accepted(parseInput(schema, json));
}

export function queryOf<T>(call: Call, schema: ZodType<T>): T {
  return accepted(parseInput(schema, call.req.query()));
}

export async function limit({ rateLimits }: Services, activity: Activity, who: string): Promise<void> {
  const refusal = await rateLimits.spend(activity, who);
  if (refusal) throw new Refused(refusal);
}

export function addressOf(call: Call): string {
  return call.env.incoming.socket.remoteAddress ?? '';
}

/** The seat that the `game` and `session` in the path stand for. */
export async function seatIn(services: Services, call: Call): Promise<Seated> {
  const { game = '', session = '' } = call.req.param();
  const seated = accepted(await findSeat(services.rooms, { game, session }));
  await limit(services, 'commands', `${game}:${seated.seat}`);
  services.presence.called(game, seated.seat);
  return seated;
}
