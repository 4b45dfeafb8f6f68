import { globalAgent } from 'node:https';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runSql } from '../testing/databases';
import { DAY, ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { startPushService } from '../testing/push-service';
import { SHIPS, SMALL, testServer, underWay, until } from '../testing/test-server';

async function pushService() {
  const service = await startPushService();
  globalAgent.options.ca = [...(globalAgent.options.ca ?? []), service.certificate];
  onTestFinished(service.close);
  return service;
}

async function site(...answers) {
  const [clock, service, other] = [new ManualClock(), await pushService(), await pushService()];
  const environment = { PUSH_HOSTS: `${service.host}, ${other.host}`, RATE_LIMITS: 'off' };
  const server = await testServer(environment, clock);
  const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
  const inbox = service.newInbox(...answers);
  const subscribe = async (locale?) =>
    expect((await ada.post('/me/push', { ...inbox.subscription, locale })).body).toBe('ok');
  const nth = (count, from = inbox) => until(() => (expect(from.received).toHaveLength(count), from.received.at(-1)));
  const waiting = () => runSql(server.dataDir, 'SELECT "tries" FROM "Notification"');
  const drained = () => until(async () => expect(await waiting()).toEqual([]));

  /** Ada has subscribed, and Grace's move has made it hers. */
  async function moved() {
    const seats = await underWay(grace, ada, { days: 3 });
    await subscribe();
    expect((await seats.owner.post('move', { move: '15x22' })).body).toBe('ok');
    return { graces: seats.owner, adas: seats.player };
  }
  return { clock, server, environment, service, other, ada, grace, inbox, subscribe, nth, waiting, drained, moved };
}

describe('a player who has subscribed', () => {
  it('is told of a friend who joins, their move, time nearly up, the end and a challenge', async () => {
    const { clock, server, service, ada, grace, inbox, subscribe, nth, drained } = await site();
    await subscribe();
    const owner = await ada.create({ days: 1 });
    await owner.place();
    const player = await grace.join(owner);
    const path = `/game/${owner.game}`;
    expect(await nth(1)).toMatchObject({ title: 'Grace has joined your game', body: 'Battleship', path, turns: 0 });

    await player.place();
    expect(await nth(2)).toMatchObject({
      title: 'Your move against Grace',
      body: 'Battleship · 24 hours left',
      turns: 1,
    });
    await owner.shoot('A1');
    await player.shoot('C3');
    await nth(3);
    await player.shoot('C4');
    await drained();
    await clock.advance(0.8 * DAY);
    expect(await nth(4)).toMatchObject({
      title: 'Your time against Grace is nearly up',
      body: 'Battleship · 4 hours left',
    });
    await drained();
    await clock.advance(0.2 * DAY);
    expect(await nth(5)).toMatchObject({ title: 'You lost against Grace', turns: 0 });

    await subscribe('ru');
    const { game } = await grace.create({ rules: 'checkers', opponent: ada.player });
    expect(await nth(6)).toMatchObject({
      title: 'Grace бросает вам вызов',
      body: 'Шашки',
      lang: 'ru',
      path: `/join/${game}`,
    });

    const { key } = (await server.get('/push')).body;
    for (const { sender, headers, text } of inbox.received) {
      expect(sender).toMatchObject({ key, aud: `https://${service.host}` });
      expect(Number(headers.ttl)).toBeGreaterThan(0);
      expect(JSON.stringify(headers)).not.toContain(owner.game);
      expect(Object.keys(JSON.parse(text))).toEqual(['title', 'body', 'lang', 'path', 'tag', 'turns']);
      for (const secret of [owner.session, ada.token, JSON.stringify(SHIPS[0])]) expect(text).not.toContain(secret);
    }
  });

  it('is told when someone has sunk a fleet that they hid', async () => {
    const { server, ada, grace, subscribe, nth } = await site();
    await subscribe();
    const { hunt } = (await ada.post('/hunts', { rules: SMALL, ships: SHIPS })).body;
    const hunter = server.resume((await grace.post(`/hunts/${hunt}/start`)).body);
    for (const cell of ['A1', 'B1', 'E5']) await hunter.shoot(cell);
    expect(await nth(1)).toMatchObject({ title: 'Grace sank your fleet in 3 shots', path: `/hunt/${hunt}` });
  });

  it('is sent nothing while looking at the game, and is once its tab is hidden', async () => {
    const { clock, ada, grace, inbox, subscribe, nth, waiting, drained } = await site();
    const { owner, player } = await underWay(grace, ada, { days: 3 });
    await subscribe();
    const { socket } = await player.connect();
    await owner.post('move', { move: '15x22' });
    await until(async () => expect(await waiting()).toEqual([{ tries: 1 }]));
    await player.status();
    await socket.emitWithAck('visibility', { hidden: true });
    await clock.advance(10 * SECOND);
    await drained();
    expect(inbox.received).toEqual([]);

    await player.post('move', { move: '25x18' });
    await owner.post('move', { move: '8-11' });
    expect((await nth(1)).title).toBe('Your move against Grace');
  });

  it('is sent it after all if the page that seemed to be in view had been cut off', async () => {
    const { clock, ada, grace, subscribe, nth } = await site();
    const { owner, player } = await underWay(grace, ada, { days: 3 });
    await subscribe();
    const watcher = await owner.connect();
    (await player.connect()).socket.io.engine.transport.ws.pause();
    await owner.post('move', { move: '15x22' });
    await watcher.nth('left');
    await clock.advance(20 * SECOND);
    expect((await nth(1)).title).toBe('Your move against Grace');
  });

  it.each([
    ['turning them off', '/me/push'],
    ['signing the device out', '/me/devices/this'],
    ['erasing the player', '/me'],
  ])('is sent no more after %s, not even what was waiting', async (_, path) => {
    const { clock, server, ada, inbox, nth, drained, moved } = await site([500]);
    await moved();
    await nth(1);
    expect((await ada.delete(path)).body).toBe('ok');
    await clock.advance(MINUTE);
    await drained();
    expect([inbox.received.length, await runSql(server.dataDir, 'SELECT "host" FROM "Subscription"')]).toEqual([1, []]);
  });

  it('finds the subscription in a copy of their data, without its keys', async () => {
    const { server, ada, inbox, subscribe } = await site();
    await subscribe();
    const copy = await fetch(`${server.url}/api/me/export`, { headers: { authorization: `Bearer ${ada.token}` } });
    const text = await copy.text();
    expect([inbox.subscription.endpoint, inbox.auth].map((part) => text.includes(part))).toEqual([true, false]);
  });
});

describe('a push service', () => {
  it.each([404, 410])('that answers %i ends the subscription', async (status) => {
    const { server, nth, drained, moved } = await site([status]);
    await moved();
    await nth(1);
    await drained();
    expect(await runSql(server.dataDir, 'SELECT "host" FROM "Subscription"')).toEqual([]);
  });

  it.each([
    ['seconds', () => '600'],
    ['a date', (now) => new Date(now + 10 * MINUTE).toUTCString()],
  ])('that answers 429 is left alone for the %s of Retry-After, newer messages too', async (_, header) => {
    const { clock, server, inbox, nth, moved } = await site();
    inbox.answers.push([429, { 'retry-after': header(clock.now()) }]);
    const { graces, adas } = await moved();
    await nth(1);
    const paused = `SELECT "host" FROM "Subscription" WHERE "pausedUntil" > '2000-01-01'`;
    await until(async () => expect(await runSql(server.dataDir, paused)).toHaveLength(1));
    await adas.post('move', { move: '25x18' });
    await graces.post('move', { move: '8-11' });
    await clock.advance(10 * MINUTE - 6 * SECOND);
    expect(await runSql(server.dataDir, 'SELECT "tries" FROM "Notification"')).toEqual([{ tries: 0 }]);
    await clock.advance(6 * SECOND);
    await nth(2);
  });

  it('that fails, resets or hangs is tried again, ever more slowly', async () => {
    const { clock, nth, waiting, drained, moved } = await site([503, { 'retry-after': '1' }], 'reset', 'hang');
    await moved();
    for (const [index, seconds] of [15, 30, 60].entries()) {
      await nth(index + 1);
      await clock.advance((seconds - 5) * SECOND);
      expect(await waiting()).toEqual([{ tries: index + 1 }]);
      await clock.advance(5 * SECOND);
    }
    await nth(4);
    await drained();
  });

  it('that redirects is not followed, and one that refuses is not asked again', async () => {
    const { server, other, inbox, nth, drained, moved } = await site();
    const elsewhere = other.newInbox();
    inbox.answers.push([307, { location: elsewhere.subscription.endpoint }]);
    await moved();
    await nth(1);
    await drained();
    expect([elsewhere.received, server.faults.splice(0).join()]).toEqual([[], expect.stringContaining('refused')]);
  });

  it('that hangs holds up no move, and no other service', async () => {
    const { other, ada, grace, subscribe, nth } = await site(...Array(30).fill('hang'));
    await subscribe();
    for (let game = 0; game < 30; game++) await grace.join(await ada.create());
    await nth(20);
    const graces = other.newInbox();
    await grace.post('/me/push', graces.subscription);
    await ada.create({ opponent: grace.player });
    expect((await nth(1, graces)).title).toBe('Ada challenges you');
  });

  it('is sent what a stopped server had not delivered, with the same key', async () => {
    const { clock, server, environment, inbox, nth, moved } = await site('hang');
    await moved();
    await nth(1);
    await server.close();
    await testServer({ ...environment, DATA_DIR: server.dataDir }, clock);
    await clock.advance(20 * SECOND);
    expect((await nth(2)).sender.key).toBe(inbox.received[0].sender.key);
  });

  it('is not sent what has been overtaken', async () => {
    const { clock, inbox, nth, drained, moved } = await site([503]);
    const { adas } = await moved();
    await nth(1);
    await adas.post('move', { move: '25x18' });
    await clock.advance(MINUTE);
    await drained();
    expect(inbox.received).toHaveLength(1);
  });
});

it('takes only the https address of a known push service, and real keys', async () => {
  const { service, ada, inbox } = await site();
  const codeFor = async (change) => (await ada.post('/me/push', { ...inbox.subscription, ...change })).body.code;
  const { port } = new URL(inbox.subscription.endpoint);
  for (const endpoint of [
    `http://${service.host}/0`,
    `https://localhost:${port}/0`,
    `https://fcm.googleapis.com@localhost:${port}/0`,
    `https://notpush.apple.com.localhost:${port}/0`,
  ])
    expect(await codeFor({ endpoint }), endpoint).toBe('unknown_push_service');
  expect(await codeFor({ keys: { ...inbox.subscription.keys, p256dh: `B${'A'.repeat(86)}` } })).toBe('malformed');
});
