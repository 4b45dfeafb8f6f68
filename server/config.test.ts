import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { readConfig } from './config';

it('needs no setting, and takes an empty one as unset', () => {
  expect(readConfig({ PORT: '', HOST: ' ' }, {}, '/package')).toMatchObject({
    port: 3000,
    host: undefined,
    dataDir: resolve('data'),
    presetsFile: resolve('/package/presets.json'),
    rateLimits: true,
  });
});

it('lets a flag win over its variable', () => {
  expect(readConfig({ PORT: '1', DATA_DIR: '/a' }, { port: '2' }, '')).toMatchObject({
    port: 2,
    dataDir: resolve('/a'),
  });
});

it.each([
  [{ PORT: 'eighty' }, {}, 'PORT must be a whole number from 0 to 65535, not "eighty"'],
  [{}, { port: '70000' }, '--port must be a whole number from 0 to 65535, not "70000"'],
  [{ RATE_LIMITS: 'no' }, {}, 'RATE_LIMITS must be "on" or "off", not "no"'],
  [{ TRUST_PROXY: 'true' }, {}, /^TRUST_PROXY must be addresses/],
  [{ TRUST_PROXY: '1' }, {}, /^TRUST_PROXY must be addresses/],
  [{ METRICS_TOKEN: 'secret' }, {}, /^METRICS_TOKEN (?!.*secret)/],
  [{ DATABASE_URL: 'mysql://me:secret@db' }, {}, /^DATABASE_URL (?!.*secret)/],
])('names what is wrong with %j %j', (environment, flags, message) => {
  expect(() => readConfig(environment, flags, '')).toThrow(message);
});
