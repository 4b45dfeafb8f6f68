import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { OWN_PAGE_HEADER, PLAYER_NAMESPACE } from '@/lib/protocol/limits';
import { RATES } from '../limits/rate-limits';
import { POSTGRESQL, runSql } from '../testing/databases';
import { ManualClock, MINUTE } from '../testing/manual-clock';
import { SMALL, testServer, underWay, until } from '../testing/test-server';

const codeOf = ({ status, body }) => [status, body.code];
const linkOf = async (player) => (await player.post('/me/link')).body.code;

async function otherDevice(server, player) {
  return server.as((await server.post('/signin', { code: await linkOf(player) })).body);
}

describe('a player', () => {
  it('is made from a name, and is seated without giving it again', async () => {
    const server = await testServer();
    const ada = await server.player('Ada');
    const view = { player: ada.player, name: 'Ada', bot: false, ratings: {} };
    expect(await ada.read('/me')).toEqual(view);
    expect((await server.get(`/players/${ada.player}`)).body).toEqual(view);

    const host = await ada.create();
    await server.join(host);
    expect(await host.status()).toMatchObject({
      ranked: false,
      owner: { name: 'Ada', playerId: ada.player },
      player: { name: 'Grace', playerId: null },
    });
    expect((await server.post('/games', { rules: SMALL })).body.error).toContain('name: is needed');
  });

  it('is refused with a wrong token, and a proxy’s own credentials are left alone', async () => {
    const server = await testServer();
    const stranger = server.as({ player: '', token: 'not-a-token' });
    for (const reply of [
      await stranger.get('/me'),
      await stranger.post('/games', { name: 'Ada' }),
      await server.get('/me'),
    ])
      expect(codeOf(reply)).toEqual([401, 'no_player']);
    const behindProxy = { method: 'POST', headers: { Authorization: 'Basic YTpi' }, body: '{"name":"Ada"}' };
    expect((await server.send('/games', behindProxy)).status).toBe(201);
    expect(codeOf(await server.get('/players/nobody'))).toEqual([404, 'no_such_player']);
  });

  it('sits down under a new name at once', async () => {
    const server = await testServer();
    const ada = await server.player('Ada');
    await ada.get('/me');
    await ada.post('/me', { name: 'Lovelace' });
    expect((await (await ada.create()).status()).owner.name).toBe('Lovelace');
  });

  it('is made only so often from one address', async () => {
    const server = await testServer();
    await Promise.all(Array.from({ length: RATES.newPlayers.points }, () => server.player('Ada')));
    expect(codeOf(await server.post('/players', { name: 'Ada' }))).toEqual([429, 'too_fast']);
  });
});

describe('another device', () => {
  it('is added by a link, once, and takes up a game while the first goes on', async () => {
    const server = await testServer();
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    const { owner } = await underWay(ada, grace);
    const code = await linkOf(ada);
    expect((await server.post('/signin/check', { code })).body).toEqual({ player: ada.player, name: 'Ada' });
    const tries = await Promise.all([1, 2, 3].map(() => server.post('/signin', { code })));
    expect(tries.map(({ status }) => status).sort()).toEqual([201, 403, 403]);

    const phone = server.as(tries.find(({ status }) => status === 201).body);
    expect(await phone.read('/me/games')).toMatchObject([
      { game: owner.game, kind: 'checkers', seat: 'owner', yourMove: true },
    ]);
    const connect = (who) => who.post(`/games/${owner.game}/connect/me`);
    const { body: seat } = await connect(phone);
    const { seq } = await server.resume(seat).status();
    expect((await connect(phone)).body).toEqual({ game: owner.game, session: seat.session, seat: 'owner' });
    expect(await owner.status()).toMatchObject({ you: 'owner', seq });
    expect(codeOf(await connect(await server.player('Ada')))).toEqual([403, 'no_seat']);
  });

  it('is not added by a link that is ten minutes old', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const code = await linkOf(await server.player('Ada'));
    await clock.advance(10 * MINUTE);
    expect(codeOf(await server.post('/signin', { code }))).toEqual([403, 'wrong_code']);
  });

  it('is added by a recovery code however it is typed, until a new one replaces it', async () => {
    const server = await testServer();
    const ada = await server.player('Ada');
    const { code } = (await ada.post('/me/recovery')).body;
    const typed = ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
    for (const one of [code, typed]) expect((await server.post('/signin', { code: one })).body.player).toBe(ada.player);
    await ada.post('/me/recovery');
    expect(codeOf(await server.post('/signin', { code }))).toEqual([403, 'wrong_code']);
  });

  it('gets no answer from an address that has sent too many wrong codes', async () => {
    const server = await testServer();
    const code = await linkOf(await server.player('Ada'));
    for (let tries = 0; tries < RATES.wrongCodes.points; tries++) {
      expect((await server.post('/signin/check', { code })).status).toBe(200);
      expect((await server.post('/signin', { code: `wrong ${tries}` })).status).toBe(403);
    }
    expect((await server.post('/signin', { code: 'one more' })).status).toBe(429);
    expect((await server.post('/signin', { code })).status).toBe(429);
  });

  it('loses its token, its seats, what it handed on and its connections when it is signed out', async () => {
    const server = await testServer();
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    const phone = await otherDevice(server, ada);
    const { owner, player } = await underWay(phone, grace);
    const { code } = (await owner.post('handoff')).body;
    const handedOn = server.resume((await server.post(`/games/${owner.game}/connect/device`, { code })).body);
    const kept = server.resume((await ada.post(`/games/${owner.game}/connect/me`)).body);
    await player.post('resign');
    for (const one of [owner, player]) await one.post('offer', { what: 'rematch' });
    const { next } = await kept.status();
    const [tab, feed, unused] = [await owner.connect(), phone.listen(), await linkOf(phone)];
    await feed.nth('state');

    const { devices } = await ada.read('/me/account');
    expect(devices.map(({ isThis }) => isThis).sort()).toEqual([false, true]);
    const { id } = devices.find(({ isThis }) => !isThis);
    await grace.delete(`/me/devices/${id}`);
    expect((await phone.get('/me')).status).toBe(200);
    await ada.delete(`/me/devices/${id}`);

    expect((await phone.get('/me')).status).toBe(401);
    for (const path of [owner.path, handedOn.path, `/games/${next}/${owner.session}`])
      expect(codeOf(await server.get(path))).toEqual([404, 'no_such_session']);
    expect((await server.post('/signin', { code: unused })).status).toBe(403);
    await feed.nth('signed_out');
    await until(() => expect(tab.socket.connected).toBe(false));
    expect((await owner.listen().nth('connect_error')).code).toBe('no_such_session');
    expect((await server.get(`/games/${next}/${kept.session}`)).body.you).toBe('owner');
  });
});

describe('the cookie', () => {
  const OWN = { 'Sec-Fetch-Site': 'same-origin' };

  async function browser(server, headers = OWN) {
    const body = JSON.stringify({ name: 'Ada', cookie: true });
    const response = await fetch(`${server.url}/api/players`, { method: 'POST', headers, body });
    const set = response.headers.getSetCookie();
    return {
      set,
      cookie: set.map((one) => one.split(';')[0]).join('; '),
      status: response.status,
      ...(await response.json()),
    };
  }

  it('keeps the token from scripts, and is Secure only over HTTPS', async () => {
    const server = await testServer({ TRUST_PROXY: 'loopback' });
    const { set, token } = await browser(server);
    expect(token).toBeUndefined();
    expect(set[0]).toMatch(/^wardroom_token=\w{40}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Strict$/);
    expect((await browser(server, { ...OWN, 'X-Forwarded-Proto': 'https' })).set[0]).toContain('Secure');
  });

  it('counts only on requests from this site’s own pages', async () => {
    const server = await testServer();
    const { cookie } = await browser(server);
    const statusWith = async (headers) => (await server.send('/me', { headers: { cookie, ...headers } })).status;
    for (const own of [OWN, { Origin: server.url }, { [OWN_PAGE_HEADER]: '1' }])
      expect(await statusWith(own)).toBe(200);
    for (const other of [
      {},
      { 'Sec-Fetch-Site': 'same-site', Origin: server.url },
      { 'Sec-Fetch-Site': 'cross-site', [OWN_PAGE_HEADER]: '1' },
      { Origin: 'http://127.0.0.1:1', [OWN_PAGE_HEADER]: '1' },
      { Origin: 'null' },
    ])
      expect(await statusWith(other), JSON.stringify(other)).toBe(401);
    expect(await browser(server, { Origin: 'http://127.0.0.1:1' })).toMatchObject({ code: 'own_pages_only', set: [] });
  });

  it('counts on a socket by the same rule', async () => {
    const server = await testServer();
    const { cookie } = await browser(server);
    function firstEventFrom(origin) {
      const options = { transports: ['websocket'], forceNew: true, extraHeaders: { cookie, origin } };
      const socket = io(server.url + PLAYER_NAMESPACE, options);
      onTestFinished(() => void socket.disconnect());
      return new Promise((resolve) => socket.onAny(resolve));
    }
    expect(await firstEventFrom(server.url)).toBe('state');
    expect(await firstEventFrom('http://127.0.0.1:1')).toBe('signed_out');
  });

  it('is not replaced unless the request says so, and then its device is signed out', async () => {
    const server = await testServer();
    const { cookie, player } = await browser(server);
    expect((await browser(server, { ...OWN, cookie })).player).toBe(player);
    const grace = await server.player('Grace');
    const code = await linkOf(grace);
    const headers = { ...OWN, cookie };
    const signIn = (more) =>
      server.send('/signin', { method: 'POST', headers, body: JSON.stringify({ code, cookie: true, ...more }) });
    expect(codeOf(await signIn({}))).toEqual([403, 'has_player']);
    expect((await signIn({ replace: true })).body).toEqual({ player: grace.player });
    expect((await server.send('/me', { headers })).status).toBe(401);
    const asNobody = await server.send('/games', { method: 'POST', headers, body: '{"name":"Ada"}' });
    expect((await server.resume(asNobody.body).status()).owner.playerId).toBeNull();
  });
});

it('stores and logs no token and no code', async () => {
  const server = await testServer();
  const ada = await server.player('Ada');
  const { game } = await ada.create();
  const { session } = (await ada.post(`/games/${game}/connect/me`)).body;
  const codes = [await linkOf(ada), (await ada.post('/me/recovery')).body.code];
  const { token } = (await server.post('/signin', { code: codes[1] })).body;
  const stored = POSTGRESQL
    ? JSON.stringify(
        await Promise.all(
          ['Device', 'Code', 'LogEntry'].map((table) => runSql(server.dataDir, `SELECT * FROM "${table}"`)),
        ),
      )
    : readdirSync(server.dataDir)
        .filter((file) => file.includes('.db'))
        .map((file) => readFileSync(join(server.dataDir, file), 'latin1'))
        .join();
  expect(stored).toContain(ada.player);
  for (const secret of [ada.token, token, session, ...codes, ...codes.map((code) => code.replaceAll('-', ''))])
    expect(stored + server.log.join()).not.toContain(secret);
});
