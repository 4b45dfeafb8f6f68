import * as v from 'valibot';
import { PLAYER_COOKIE } from '@/lib/protocol/limits';
import type { Named } from '@/lib/protocol/players';
import { api, problemOf, RequestFailed } from './api';
import { persisted } from './persisted';
import { preferences } from './preferences';

// The player that this browser acts for. Its credential is a cookie that no script can read.

const known = persisted(
  'player',
  'browser',
  v.looseObject({
    /** A copy of the cookie that can be read, by which other tabs hear of a change. */
    id: v.fallback(v.nullable(v.string()), null),
    /** As the server last gave it, so that a name typed since can be told from it. */
    name: v.fallback(v.nullable(v.string()), null),
  }),
);

/** A cookie can outlive all that scripts have stored, and can be cleared without it. */
function readPlayerCookie(): string | null {
  const id = new RegExp(`(?:^|; )${PLAYER_COOKIE}=([\\w-]+)`).exec(document.cookie)?.[1] ?? null;
  if (id !== known.get().id) known.update(() => ({ id, name: null }));
  return id;
}

if (typeof document !== 'undefined') readPlayerCookie();

export function usePlayerId(): string | null {
  return known.use().id;
}

/** For a credential that the server no longer takes. Another player's may have come in its place meanwhile. */
export function forgetPlayer(player: string): void {
  if (readPlayerCookie() !== player) return;
  document.cookie = `${PLAYER_COOKIE}=; path=/; max-age=0`;
  readPlayerCookie();
}

/** A name that was changed on another device replaces this browser's. */
export function adoptName(name: string): void {
  if (name === known.get().name) return;
  preferences.update(() => ({ name }));
  known.update(() => ({ name }));
}

async function bringUpToDate(name: string, signal: AbortSignal | undefined): Promise<void> {
  const before = known.get().name;
  if (before === null) return adoptName((await api<Named>('/me', undefined, signal)).name);
  if (before === name) return;
  await api('/me', { name }, signal);
  known.update(() => ({ name }));
}

/** Before a game: makes this browser's player if it has none, or gives it the name that has been typed. */
export async function ensurePlayer(name: string, signal?: AbortSignal): Promise<void> {
  if (!navigator.cookieEnabled) throw new RequestFailed('no_player');
  if (readPlayerCookie()) {
    const problem = await problemOf(bringUpToDate(name, signal));
    if (!problem) return;
    if (problem.code !== 'no_player') throw new RequestFailed(problem.code, problem.details);
  }
  await api('/players', { name, cookie: true }, signal);
  readPlayerCookie();
  known.update(() => ({ name }));
}

/** The same for a game that can be played without a player. Gives whether the server could be reached. */
export async function tryForPlayer(name: string, signal?: AbortSignal): Promise<boolean> {
  return (await problemOf(ensurePlayer(name, signal)))?.code !== 'offline';
}
