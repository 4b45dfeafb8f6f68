import AxeBuilder from '@axe-core/playwright';
import { bothReady, playToVictory } from './support/player';
import { DESKTOP, expect, PHONE, test } from './support/test';

const SETTINGS = {
  'a phone by day': { ...PHONE, colorScheme: 'light' },
  'a desktop at night': { ...DESKTOP, colorScheme: 'dark' },
};

for (const [name, options] of Object.entries(SETTINGS)) {
  test(`on ${name}, axe finds nothing and nothing overflows, in any state`, async ({ newPlayer }) => {
    const [host, guest] = [
      await newPlayer({ ...options, reducedMotion: 'reduce' }),
      await newPlayer({ ...options, reducedMotion: 'reduce' }),
    ];
    async function inspect({ page }, sign) {
      await expect(page.getByText(sign).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [sign, id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
    }
    const visit = (address, sign) => guest.page.goto(address).then(() => inspect(guest, sign));

    await visit('/select', 'Calm waters');
    await visit('/stats', 'No fleets yet');
    await visit('/nowhere', 'Off the chart');
    await visit('/rules', 'Guns, sonar and torpedoes');
    await visit('/create', 'Armada');
    await guest.page.getByRole('radio', { name: /^Custom/ }).check();
    await inspect(guest, 'The fleet fits,');

    await host.create({ opponent: 'Anyone', name: 'W'.repeat(40), greeting: 'Ahoy' });
    await inspect(host, 'Invite your opponent');
    await visit('/select', 'Ahoy');
    await visit(await host.invitation(), 'invites you');
    await guest.join();
    await bothReady(host, guest);
    await inspect(guest, 'Round 1');
    await playToVictory(host, guest);
    await inspect(guest, 'You lost.');

    await visit('/stats', 'No fleets yet');
    await guest.page.getByRole('combobox', { name: 'Rules' }).selectOption('quick');
    await inspect(guest, 'People, from 2 fleets');
    await visit('/', 'Your games');

    await guest.create({ opponent: 'Computer', rules: 'Arsenal' });
    await inspect(guest, 'Shipyard');
    await guest.ready();
    await guest.aim('C3');
    await inspect(guest, 'Fire 1/5');
    await guest.press('Settings');
    await guest.page.getByLabel('One board').check();
    await inspect(guest, 'share one grid');
    await guest.press('Close');
    await guest.press('Fire 1/5');
    await inspect(guest, 'Round 2');
  });
}
