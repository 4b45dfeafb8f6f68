import { setTimeout as pause } from 'node:timers/promises';
import type { Credentials } from '@/lib/protocol/room';
import type { BySeat } from '@/lib/seat';
import { messageOf } from '../runtime/errors';

export const RETRY_MS = 50;

/** With a token, as that player. */
export async function call<Reply>(url: string, path: string, body?: unknown, token?: string): Promise<Reply> {
  const response = await fetch(`${url}/api${path}`, {
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    ...(token && { headers: { authorization: `Bearer ${token}` } }),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** For a request that is safe to repeat. Only a refusal ends it. */
export async function keepSending<Reply>(...request: Parameters<typeof call>): Promise<Reply> {
  for (;;) {
    try {
      return await call<Reply>(...request);
    } catch (error) {
      if (messageOf(error).startsWith('4')) throw error;
      await pause(RETRY_MS);
    }
  }
}

export async function seatTwo(url: string, rules: unknown): Promise<BySeat<Credentials>> {
  const owner = await call<Credentials>(url, '/games', { name: 'Ada', rules });
  return { owner, player: await call<Credentials>(url, `/games/${owner.game}/connect/player`, { name: 'Grace' }) };
}

export function act<Reply>(
  url: string,
  { game, session }: Credentials,
  action: string,
  body: unknown = {},
): Promise<Reply> {
  return call(url, `/games/${game}/${session}/${action}`, body);
}
