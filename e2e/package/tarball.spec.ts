import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playOutAgainstComputer } from '../support/player';
import { expect, test as base } from '../support/test';

const test = base.extend({
  async program({ browserName }, use) {
    const folder = mkdtempSync(join(tmpdir(), `wardroom-${browserName}-`));
    const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: 'inherit' });
    npm(join(import.meta.dirname, '../..'), 'pack', '--pack-destination', folder);
    const [tarball] = readdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
    npm(folder, 'install', '--no-audit', '--no-fund', `./${tarball}`);
    await use(join(folder, 'node_modules/.bin/wardroom'));
    rmSync(folder, { recursive: true });
  },
});

test('the packed tarball installs in another folder, serves every page, and plays a game', async ({ newPlayer }) => {
  const player = await newPlayer();
  for (const address of ['/', '/select', '/stats', '/join/none']) {
    expect((await player.page.goto(address)).status()).toBe(200);
  }
  await player.create({ opponent: 'Computer' });
  await player.ready();
  expect(await playOutAgainstComputer(player)).toBeGreaterThanOrEqual(11);
});
