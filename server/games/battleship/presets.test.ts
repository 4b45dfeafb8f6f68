import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, temporaryFolder } from '../../testing/folders';
import { testServer } from '../../testing/test-server';
import { loadPresets } from './presets';
import { judge } from './tasks';

const SHIPPED = readFileSync(join(ROOT, 'presets.json'), 'utf8');
const POND = { id: 'pond', name: 'Étang', ruleset: { width: 4, height: 4, ships: [[2, 2]] } };
const extended = (preset) => JSON.stringify([...JSON.parse(SHIPPED), preset]);

function saved(content) {
  const file = join(temporaryFolder(), 'presets.json');
  writeFileSync(file, content);
  return file;
}

const load = (content) => loadPresets(saved(content), { judge: async (rules) => judge(rules) });

it('reads a file with a byte-order mark, CRLF, a comment and a trailing comma like a clean one', async () => {
  const asTyped = `\ufeff// Ours\n${SHIPPED.replace(/}\s*]\s*$/, '},\n]')}`.replaceAll('\n', '\r\n');
  expect(await load(asTyped)).toEqual(await load(SHIPPED));
});

it.each([
  ['broken syntax', '[{"id": }]', /at 1:9/],
  ['another encoding', Buffer.from(extended(POND), 'latin1'), /utf-8/i],
  ['a repeated id', extended({ ...POND, id: 'quick' }), 'two presets have the id "quick"'],
  ['a misspelt field', extended({ ...POND, descripton: '' }), 'descripton'],
  [
    'a fleet that does not fit',
    extended({ ...POND, ruleset: { ...POND.ruleset, ships: [[4, 3]] } }),
    /"pond".*does not fit/,
  ],
  ['no default', JSON.stringify([POND]), '"standard", is missing'],
])('names the cause for %s', async (_, content, cause) => {
  await expect(load(content)).rejects.toThrow(cause);
});

it('offers a host’s own preset, and leaves its games whole when it is removed', async () => {
  const before = await testServer({ PRESETS_FILE: saved(extended(POND)) });
  const { game } = await before.create({ rules: 'pond' });
  await before.close();
  const after = await testServer({ DATA_DIR: before.dataDir });
  expect((await after.get(`/games/${game}`)).body).toMatchObject({ rules: 'pond', ruleset: POND.ruleset });
});
