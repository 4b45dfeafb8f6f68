import { volleyOutAgainstComputer } from './support/player';
import { DESKTOP, expect, PHONE, test } from './support/test';

for (const [name, device] of Object.entries({ mouse: DESKTOP, touch: { ...PHONE, reducedMotion: 'no-preference' } })) {
  test(`Arsenal is bought, aimed and played to its end by ${name}`, async ({ newPlayer }) => {
    const player = await newPlayer(device);
    const { page } = player;
    await player.create({ opponent: 'Computer', rules: 'Arsenal' });
    await player.press('Swarm');
    await expect(player.button(/^Cutter 3, /)).toBeVisible();
    await player.press('Mixed');
    await expect(player.button('Barge: more')).toBeDisabled();
    await player.press('Monitor: fewer');
    await player.press('Barge: more');
    await expect(player.button(/^Barge, /)).toBeVisible();
    await player.ready();
    await expect(player.status).toContainText('Round 1: aim a torpedo.');

    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [player.enemyWaters, player.ownWaters, page.getByRole('list', { name: 'Your fleet' })]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }

    await expect(player.status).toContainText('It strikes four cells in a line.');
    await player.press('Dart: Torpedo loaded');
    await player.aim('C3');
    await expect(player.target('C3')).toHaveAccessibleName('C3, torpedo aimed right');
    for (const turned of ['E1, torpedo aimed down', 'G3, torpedo aimed left']) {
      await player.aim('E3');
      await expect(player.target(turned.slice(0, 2))).toHaveAccessibleName(turned);
    }
    await player.press('Take back');
    await player.aim('C3');
    await player.aim('C3');
    await expect(player.target('C3')).toHaveAccessibleName('C3, torpedo aimed down');
    await player.press('Tender: Sonar loaded');
    await expect(player.status).toContainText('It finds ships in five cells.');
    await player.aim('H8');
    await expect(page.locator('[data-tense=aimed] [data-weapon]')).toHaveCount(2);
    await player.press('Fire 2/6');

    await expect(player.target('C6')).toHaveAccessibleName(/miss|hit|sunk/);
    await expect(player.target('H9')).toHaveAccessibleName(/water|sonar contact/);
    await expect(player.button(/^Dart.*(Torpedo loaded in 3 rounds|sunk)$/)).toBeDisabled();
    await expect(player.status).toContainText('It strikes one cell.');
    await expect(player.voice).not.toContainText(/[A-L]\d/);
    await volleyOutAgainstComputer(player);
    await page.getByRole('link', { name: 'Menu' }).click();
    await expect(page).toHaveURL('/');
  });
}
