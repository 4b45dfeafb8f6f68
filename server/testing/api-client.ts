import type { Credentials } from '@/lib/protocol/room';
import type { BySeat } from '@/lib/seat';

export async function call<Reply>(url: string, path: string, body?: unknown): Promise<Reply> {
  const response = await fetch(
    `${url}/api${path}`,
    body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) },
  );
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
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
