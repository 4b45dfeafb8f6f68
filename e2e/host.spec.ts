import { bothReady, playToVictory } from './support/player';
import { Scripted, signIn, sitIn } from './support/scripted';
import { ADMIN_TOKEN, expect, PHONE, test } from './support/test';

test.describe('a public site', () => {
  test.use({ environment: { ADMIN_TOKEN } });

  test('a message is reported in two taps, removed, and its writer banned', async ({ newPlayer, server }) => {
    const [ada, troll, host] = [await newPlayer(PHONE), await newPlayer(), await newPlayer()];
    const insult = '<img src=x onerror=alert(1)> you are awful';
    const trolls = await new Scripted(server).newPlayer('Big Fucker');
    const seat = await server.call(
      '/games',
      { rules: 'checkers', public: true, message: 'scam.example' },
      trolls.token,
    );
    await signIn(troll, server, trolls);
    await ada.page.goto('/select');
    await expect(ada.page.getByRole('main')).toContainText('Big ***');
    await expect(ada.page.getByRole('main')).not.toContainText('scam');
    await sitIn(ada, await server.call(`/games/${seat.game}/connect/player`, { name: 'Ada' }), 'player');
    await sitIn(troll, seat);
    await troll.say(insult);
    await ada.press(/^Chat/);
    await ada.press('Report this message');
    await ada.button('Abuse').dblclick();
    await expect(ada.page.getByText('Your report is stored')).toBeVisible();

    const { page } = host;
    await page.goto('/admin');
    for (const token of ['a wrong token of some length', ADMIN_TOKEN]) {
      await page.getByLabel('The server’s ADMIN_TOKEN').fill(token);
      await host.press('Sign in');
      if (token !== ADMIN_TOKEN) await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
    }
    await expect(host.link('Reports (1)')).toBeVisible();
    await page.reload();
    const reported = page.getByRole('listitem').filter({ hasText: 'Reported message' });
    await expect(reported).toContainText(insult);
    await expect(reported.locator('img')).toHaveCount(0);
    const confirm = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    await reported.getByRole('button', { name: 'Remove' }).click();
    await confirm('Remove');
    await expect(page.getByText('The message that was reported has been removed.')).toBeVisible();
    await expect(troll.chat).not.toContainText('awful');
    await host.press('Ban');
    await page.getByRole('radio', { name: 'for good' }).check();
    await confirm('Ban');
    await expect(host.status).toHaveText('Banned: for good.');
    await host.press('Dismiss');
    await expect(page.getByText('No open reports')).toBeVisible();

    await troll.page.goto('/create?opponent=friend');
    await troll.press('Create game');
    await expect(troll.page.getByRole('main').getByRole('alert')).toContainText(/banned/);
    await host.link('Record').click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Dismiss/, /Ban/, /Remove words/]);

    await host.link('The site').click();
    await page.getByPlaceholder('We restart').fill('<b>Back</b> soon');
    await host.press('Show everyone');
    await expect(ada.page.getByText('<b>Back</b> soon')).toBeVisible();
    expect(page.url() + server.output).not.toContain('sixteen');
  });
});

test.describe('a school', () => {
  const SITE_NAME = 'St Mary’s <7b> & "Co" {x}';
  test.use({ environment: { SAFE_MODE: 'on', SITE_NAME, SITE_CONTACT: 'it@school.example' } });

  test('a whole game is played in safe mode, under the site’s own name', async ({ newPlayer, server }) => {
    const [host, guest] = [await newPlayer(), await newPlayer()];
    const { page } = host;
    await page.goto('/');
    await expect(page).toHaveTitle(new RegExp(SITE_NAME.replace(/[{}]/g, '.')));
    await expect(page.getByLabel('Your name')).not.toBeEditable();
    await host.link('Privacy').click();
    await expect(page.getByText('a game keeps nothing that you typed')).toBeVisible();
    await expect(page.getByText('and is never stored')).toBeVisible();
    await expect(host.link('it@school.example')).toHaveAttribute('href', 'mailto:it@school.example');

    await page.goto('/create?opponent=friend');
    await page.getByRole('radio', { name: /^Quick/ }).check();
    await expect(page.getByLabel('Greeting')).toBeHidden();
    const name = await page.getByLabel('Your name').inputValue();
    await host.press('Create game');
    await guest.page.goto(await host.invitation());
    await expect(guest.page.getByRole('main')).toContainText(name);
    await guest.press('Join the game');
    await bothReady(host, guest);
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeHidden();
    await host.press('Good luck!');
    await expect(guest.chat).toContainText('Good luck!');
    await playToVictory(host, guest);

    for (const path of ['/', '/rules', '/privacy', '/account', '/admin']) {
      const { status } = await fetch(server.url + path);
      expect(status).toBe(path === '/admin' ? 404 : 200);
      await page.goto(path);
      await expect(page.getByRole('heading').first()).toBeVisible();
      expect((await page.title()) + (await page.locator('body').innerText())).not.toContain('Wardroom');
    }
  });
});
