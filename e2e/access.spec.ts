import AxeBuilder from '@axe-core/playwright';
import { createTranslator } from 'use-intl/core';
import { utcDateAt } from '@/lib/calendar';
import { MESSAGES } from '@/lib/messages/all';
import { LOCALES } from '@/lib/messages/locales';
import { at, fleet } from '@/lib/testing/battles';
import { FORK } from '@/lib/testing/checkers';
import { Scripted, signIn, sitIn } from './support/scripted';
import { ADMIN_TOKEN, DESKTOP, expect, PHONE, test } from './support/test';

const lengthOf = (locale) => JSON.stringify(MESSAGES[locale]).length;
const [LONGEST] = LOCALES.toSorted((a, b) => lengthOf(b) - lengthOf(a));
const t = createTranslator({ locale: LONGEST, messages: MESSAGES[LONGEST] });
/** A theme changes nothing but colours, and a size none of them, so each theme is tried at one size. */
const SIZES = {
  '320 px by day': { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: 'light' },
  'desktop by night': { ...DESKTOP, colorScheme: 'dark' },
};

/** Each goes through some states, and calls `see` with a sign of each. */
const TOURS = {
  async pages({ see, page, player, scripted }) {
    const visit = (address, sign) => page.goto(address).then(() => see(sign));
    await visit('/select', t('lobby.empty'));
    await visit('/stats', t('stats.chance'));
    await visit('/nowhere', t('site.notFound'));
    await visit('/game/nothing', t('room.unknown'));
    await visit('/rules', '7×7');
    await visit('/create?rules=checkers', t('checkers.side'));
    await visit('/create', t('create.customDetail'));
    await page.getByRole('radio', { name: t('create.customDetail') }).check();
    await see(t('editor.width'));
    const { game } = await scripted.server.call('/games', { name: 'W'.repeat(40), message: 'Ahoy', public: true });
    await visit(`/game/${(await scripted.battle('quick', { public: true })).game}`, t('room.full'));
    await player.press(t('room.watch'));
    await see(t('watching.hidden'));
    await visit('/select', 'Ahoy');
    await visit(`/join/${game}`, t('room.join'));
    await player.press(t('room.join'));
    await see(t('placing.hint.fixed'));
    await visit('/', t('menu.standing.place'));
    await player.press(t('settings.title'));
    await see(t('settings.language'));
  },

  async players({ see, page, player, scripted }) {
    const { server } = scripted;
    const visit = (address, sign) => page.goto(address).then(() => see(sign));
    const [ada, rival] = [await scripted.newPlayer('Ada'), await scripted.newPlayer('W'.repeat(40))];
    await visit('/leaderboard', t('leaderboard.empty'));
    await visit('/player', t('profile.none'));
    await visit('/signin#WRONG', t('refusal.wrong_code'));
    for (const [winner, loser] of [
      [ada, rival],
      [rival, ada],
      [ada, rival],
    ])
      await scripted.beats(winner, loser, { ranked: true });
    const game = await scripted.beats(ada, rival, { ranked: true });
    await signIn(player, server, ada);
    await visit(`/signin#${(await server.call('/me/link', {}, rival.token)).code}`, t('signIn.replace'));
    await sitIn(player, await server.call(`/games/${game}/connect/me`, {}, ada.token));
    await see(/\? \+\d/);
    const seat = await server.call('/games', { rules: 'quick', computer: 'cadet' }, ada.token);
    await scripted.playOut(seat);
    await visit('/player', t('hiding.title'));
    await visit('/leaderboard?pool=checkers', t('leaderboard.rising'));
    await visit('/account', t('account.devicesDetail'));
    await player.press(t('account.addDevice'));
    await see(t('account.linkDetail', { minutes: 10 }));
    await visit(`/create?challenge=${rival.player}`, 'WWW');
    await player.press(t('challenge.send'));
    await see(t('challenge.sentDetail'));
    await page.goto('/');
    await expect(page.getByRole('region', { name: t('menu.underWay') })).toBeVisible();
    await player.press(t('menu.quick'));
    await see(t('seek.detail'));
    await server.call('/games', { opponent: ada.player, ranked: true }, rival.token);
    await visit(`/player/${rival.player}`, t('rematch.decline'));
    await player.press(t('challenge.later'));
    await see(t('block.verb'));
  },

  async time({ see, page, player, scripted }) {
    const { server } = scripted;
    await page.addInitScript(() => Object.defineProperty(Notification, 'permission', { value: 'default' }));
    await page.goto('/create?opponent=friend&rules=checkers');
    await see(t('time.legends.days'));
    for (const name of [t('time.paces.clock'), t('time.custom')])
      await page.getByRole('radio', { name, exact: true }).check();
    await see(t('time.increment'));
    await page.getByRole('radio', { name: t('time.paces.days') }).check();
    await player.press(t('create.submit'));
    await see(t('push.whenJoined'));
    const join = (name) => server.call(`/games/${page.url().split('/').at(-1)}/connect/player`, { name });
    await join('W'.repeat(40));
    await page.goto('/create?opponent=friend');
    await player.press(t('create.submit'));
    await see(t('push.whenJoined'));
    await join('Grace');
    await server.letPass(5 * 3_600_000);
    await page.goto('/');
    await see(t('menu.standing.move'));
    await page.getByRole('link', { name: /Grace/ }).click();
    await player.press(t('placing.ready'));
    await see(t('push.question'));
    await player.press(t('push.no'));
    await player.link(t('room.nextGame')).click();
    await see(t('checkers.tools.offerDraw'));

    const clock = { initial: 3_600, increment: 5 };
    const battle = await scripted.battle('standard', { clock });
    for (const seat of [battle.owner, battle.player]) await scripted.act(seat, 'shoot', { x: 0, y: 0 });
    await server.letPass(60_000);
    await scripted.act(battle.owner, 'shoot', { x: 5, y: 5 });
    await scripted.act(battle.player, 'shoot', { x: 5, y: 5 });
    await sitIn(player, battle.owner);
    await see(/^5\d:\d\d$/);
    await server.letPass(3_600_000);
    await page.goto(`/game/${battle.game}?round=last`);
    await see(t('review.placing'));
    const seats = await scripted.seated({ rules: 'checkers', clock });
    await scripted.act(seats.owner, 'move', { move: '11-15' });
    await sitIn(player, seats.owner);
    for (const square of [9, 14]) await page.locator(`[data-square="${square}"]`).click();
    await see(t('checkers.queued'));
  },

  async battleship({ see, page, player, scripted, sit }) {
    await sit({ rules: 'arsenal' });
    await see(t('invite.title'));
    await player.press(t('invite.computer'));
    await player.press(t('placing.ready'));
    await player.press(t('settings.coach'));
    await page.getByRole('gridcell', { name: /^C3,.*%/ }).click();
    await see(t('battle.fireStaged', { aimed: 1, most: 6 }));
    await player.press(t('fair.sealed'));
    await see(t('fair.limits'));

    const large = await scripted.battle({ width: 20, height: 20, ships: [[3, 12]] }, { timer: 120 });
    await sitIn(player, large.owner);
    await player.press(t('gameMenu.menu'));
    await player.press(t('gameMenu.handoff'));
    await see(t('handoff.detail'));
    await scripted.act(large.player, 'resign');
    await scripted.act(large.player, 'offer', { what: 'rematch' });
    await see(t('rematch.accept'));

    await page.goto('/create?opponent=device');
    await player.press(t('create.submit'));
    await see(t('device.lookAway', { stage: 'preparing', round: 0 }));

    await scripted.finishedBattle('standard');
    await page.goto(`/game/${(await scripted.finishedBattle('standard')).game}?round=9`);
    await see(t('review.placing'));
    await page.goto('/stats');
    await see(t('stats.difference'));
  },

  async hunts({ see, page, player, scripted }) {
    const visit = (address, sign) => page.goto(address).then(() => see(sign));
    const [ada, rival] = [await scripted.newPlayer('Ada'), await scripted.newPlayer('W'.repeat(40))];
    await visit('/hunt/nothing', t('hunt.unknown'));
    await scripted.hunts(rival, '/daily', 25);
    await signIn(player, scripted.server, ada);
    const date = utcDateAt(Date.now());
    await visit(`/daily?date=${date}`, t('hunt.begin'));
    await player.press(t('hunt.begin'));
    await see(t('battle.opening.solo'));
    await scripted.hunts(ada, '/daily', 9);
    await see(t('fair.found.verified', { rounds: 0 }));
    await player.press(t('invite.share'));
    await see(t('hunt.shareDetail'));
    await visit(`${page.url()}?round=12`, t('review.costliest'));
    await visit(`/daily?date=${date}`, t('invite.share'));
    await visit('/', t('end.length.shots', { count: 26 }));

    await visit('/hunt', t('placing.hint.fixed'));
    await player.press(t('placing.ready'));
    await see(t('hunt.looks'));
    await scripted.hunts(rival, `/hunts/${page.url().split('/').at(-1)}/start`, 30);
    await see(t('replay.open'));
    const ships = fleet('A1-5', 'A3-4', 'A5-3', 'A7-3', 'A9-2');
    const { hunt } = await scripted.server.call('/hunts', { ships }, rival.token);
    await visit(`/hunt/${hunt}`, t('hunt.begin'));
    const seat = await scripted.server.call(`/hunts/${hunt}/start`, {}, ada.token);
    for (const cell of ['A1', 'B1', 'J10']) await scripted.act(seat, 'shoot', at(cell));
    await scripted.act(seat, 'resign');
    await visit('/practice', t('practice.question'));
    await page.locator('[data-mark=unknown]').first().click();
    await see(t('practice.seeGame'));
  },

  async tournaments({ see, page, player, scripted }) {
    const { server } = scripted;
    const ada = await scripted.newPlayer('Ada');
    await signIn(player, server, ada);
    await page.goto('/tournament');
    await page.getByRole('radio', { name: t('tournament.form.starts.time') }).check();
    await see(t('tournament.form.public'));
    const asked = { name: 'W'.repeat(60), format: 'knockout', rules: 'quick', timer: 60, public: true };
    const { tournament } = await server.call('/tournaments', asked, ada.token);
    const rivals = await Promise.all(['W'.repeat(40), 'Grace'].map((name) => scripted.newPlayer(name)));
    for (const { token } of [ada, ...rivals]) await server.call(`/tournaments/${tournament}/join`, {}, token);
    await page.goto('/tournaments');
    await see(t('tournament.yours'));
    await page.goto(`/tournament/${tournament}`);
    await see(t('tournament.situations.waiting'));
    await player.press(t('tournament.steps.start'));
    await see(t('tournament.bye'));
    await player.link(t('tournament.screen.open')).click();
    await see(t('watching.headline', { stage: 'preparing', round: 0 }));
    await server.call(`/tournaments/${tournament}/end`, {}, ada.token);
    await player.link(t('site.close')).click();
    await see(t('tournament.endings.stopped'));
  },

  async host({ see, page, player, scripted }) {
    const { server } = scripted;
    const rival = await scripted.newPlayer('W'.repeat(40));
    const owner = await server.call('/games', { rules: 'checkers', name: 'Ada', public: true });
    const seat = await server.call(`/games/${owner.game}/connect/player`, { message: 'Ahoy' }, rival.token);
    await scripted.act(seat, 'chat', { message: 'W'.repeat(200) });
    await sitIn(player, owner);
    await player.press(t('gameMenu.menu'));
    await player.press(t('gameMenu.watchers'));
    await see(t('gameMenu.guestsMay'));
    await player.press(t('site.close'));
    if (player.byTouch) await player.press(new RegExp(`^${t('chat.title')}`));
    await player.press(t('report.message'));
    await see(t('report.choose'));
    await player.press(t('report.reasons.abuse'));
    await expect(page.getByText(t('report.thanks'))).toBeVisible();
    await page.goto('/admin');
    await page.getByLabel(t('admin.token')).fill(ADMIN_TOKEN);
    await player.press(t('admin.signIn'));
    await see(t('admin.acts.erasePlayer'));
    await player.press(t('admin.acts.ban'));
    await see(t('admin.howLong'));
    await page
      .getByRole('dialog')
      .getByRole('button', { name: t('admin.acts.ban') })
      .click();
    await player.link(t('admin.tabs.now')).click();
    await page.getByPlaceholder(t('admin.noticeExample')).fill('Back soon');
    await player.press(t('admin.acts.announce'));
    await see(t('admin.takeBack'));
    await page.goto('/privacy');
    await see('Back soon');
  },

  async checkers({ see, page, player, scripted, sit }) {
    await page.goto('/checkers');
    await see(t('checkers.setup.start'));
    await player.press(t('pdn.open'));
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(`[Black "${'W'.repeat(99)}"] [GameType "21"] {Note} 11-15 (9-14! {Or} 22-18 (1-5)) 23-19 * 11-19 *`);
    await player.press(t('pdn.openText'));
    await see(t('pdn.onlyBad'));
    await player.press(/WWW/);
    await see('Note');
    await see(t('checkers.study.explorer'));
    await player.press(t('playback.forward'));
    await player.press(t('checkers.study.annotate'));
    await see(t('checkers.study.comment'));
    await player.press(t('checkers.study.save'));
    await player.press(t('checkers.editor.title'));
    await see(t('checkers.editor.turn'));
    await page.goBack();
    await player.press(t('checkers.tools.playOn'));
    await see(t('checkers.setup.start'));
    await player.press(t('checkers.setup.start'));
    await see(t('checkers.tools.undo'));
    await sit({ rules: 'checkers' });
    await see(t('invite.title'));
    await player.press(t('invite.computer'));
    await see(t('checkers.tools.hint'));
    const seats = await scripted.seated({ rules: 'checkers', timer: 120, fen: FORK });
    await scripted.act(seats.player, 'offer', { what: 'draw' });
    await sitIn(player, seats.owner);
    await see(t('rematch.accept'));
    await sitIn(player, (await scripted.finishedCheckers()).owner);
    await see(t('rematch.offer'));
    await page.getByRole('link', { name: t('replay.open') }).click();
    await see(t('review.evaluation'));
  },
};

test.use({ environment: { ADMIN_TOKEN, SITE_CONTACT: 'host@school.example' } });

for (const [size, options] of Object.entries(SIZES)) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}, at ${size}, in the longest language: axe finds nothing, and nothing overflows`, async ({
      newPlayer,
      server,
    }) => {
      const player = await newPlayer({ ...options, locale: LONGEST });
      const { page } = player;

      async function see(sign) {
        await expect(page.getByText(sign).filter({ visible: true }).first()).toBeVisible();
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(violations.map(({ id, nodes }) => [sign, id, nodes[0].html, nodes[0].failureSummary].join(' | ')))
          .toEqual([]);
        const overflows = await page.evaluate(
          (width) => [
            document.documentElement.scrollWidth - width,
            ...[...document.querySelectorAll('dialog')].map((dialog) => dialog.scrollWidth - dialog.clientWidth),
          ],
          options.viewport.width,
        );
        expect.soft(Math.max(...overflows), sign).toBe(0);
      }

      const sit = async (settings) => sitIn(player, await server.call('/games', { name: 'Ada', ...settings }));
      await tour({ see, page, player, sit, scripted: new Scripted(server) });
    });
  }
}
