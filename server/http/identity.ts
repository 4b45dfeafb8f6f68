import type { IncomingMessage } from 'node:http';
import Bowser from 'bowser';
import type { Context } from 'hono';
import { setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { OWN_PAGE_HEADER, PLAYER_COOKIE } from '@/lib/protocol/limits';
import type { SignedIn } from '../players/accounts';

// How a request shows whose it is: a script by a bearer token, and this site's own pages by a cookie.

const TOKEN_COOKIE = 'wardroom_token';
/** The longest that browsers allow. It starts again while the player keeps coming. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** This site's address, as the visitor sees it. */
export function originOf({ headers }: IncomingMessage): string {
  // These have been dropped unless a trusted proxy sent them. A chain of proxies lists the visitor's first.
  const forwarded = (name: string): string | undefined =>
    headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim();
  return `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? headers.host}`;
}

/** SameSite is not enough: another port of this host, and a sibling of its domain, count as the same site. */
export function isFromOwnPage(request: IncomingMessage): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site) return site === 'same-origin';
  // Over plain HTTP a browser leaves out the header above, and on a GET this one too.
  if (origin) return URL.canParse(origin) && originOf(request).endsWith(`//${new URL(origin).host}`);
  return OWN_PAGE_HEADER in request.headers;
}

/** Another scheme is left alone, as it may be meant for a proxy in front. */
export function bearerTokenIn({ headers }: IncomingMessage): string | undefined {
  return /^bearer(?: +|$)(.*)/i.exec(headers.authorization ?? '')?.[1];
}

/** Empty for a request that some other page has made. */
export function cookiesIn(request: IncomingMessage): Partial<SignedIn> {
  const cookies = isFromOwnPage(request) ? parse(request.headers.cookie ?? '') : {};
  return { token: cookies[TOKEN_COOKIE], player: cookies[PLAYER_COOKIE] };
}

/** Null clears them. */
export function setCookies(context: Context, request: IncomingMessage, signedIn: SignedIn | null): void {
  const secure = originOf(request).startsWith('https:');
  const options = { path: '/', sameSite: 'Strict', secure, maxAge: signedIn ? COOKIE_SECONDS : 0 } as const;
  setCookie(context, TOKEN_COOKIE, signedIn?.token ?? '', { ...options, httpOnly: true });
  setCookie(context, PLAYER_COOKIE, signedIn?.player ?? '', options);
}

const MAX_AGENT_LENGTH = 300;
const MAX_LABEL_LENGTH = 60;

/** As in "Firefox, Android": enough for a player to tell their devices apart. Empty for a script. */
export function deviceLabelOf({ headers }: IncomingMessage): string {
  const agent = headers['user-agent']?.slice(0, MAX_AGENT_LENGTH);
  if (!agent) return '';
  const { browser, os } = Bowser.parse(agent);
  return os.name ? [browser.name, os.name].filter(Boolean).join(', ').slice(0, MAX_LABEL_LENGTH) : '';
}
