import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import which from 'which';
import { databaseUrlFor, POSTGRESQL, query } from '../testing/databases';
import { faultyProxy } from '../testing/faulty-proxy';
import { ROOT, temporaryFolder } from '../testing/folders';
import { throwawayPostgresql } from '../testing/postgresql';
import { freePort } from '../testing/process';
import { testServer, until } from '../testing/test-server';
import { Store } from './store';

const opens = (databaseUrl) => Store.open({ databaseUrl }, ROOT).then((store) => store.close());

it.concurrent.for([
  ['insert entries', { kind: 'stall', requestMs: 3_000, replyMs: 11_000 }],
  ['commit', { kind: 'half-open', isRequestDelivered: false }],
])(
  'takes no connection back whose transaction was left in doubt at "%s"',
  async ([step, fault], { onTestFinished }) => {
    const name = `doubt_${step.replace(' ', '_')}`;
    await query(POSTGRESQL, `CREATE DATABASE ${name}`);
    const url = new URL(name, POSTGRESQL).href;
    const faults = [];
    const proxy = await faultyProxy(url, (at) => (at === step ? faults.pop() : undefined));
    const store = await Store.open({ databaseUrl: proxy.url }, ROOT);
    onTestFinished(() => store.close().then(proxy.close));
    faults.push(fault);
    const { connection, writer } = store;
    const tally = (item) => writer.$executeRaw`INSERT INTO "Tally" VALUES ('statistic', 'ruleset', ${item}, 1)`;

    const inDoubt = [tally('in doubt'), writer.$executeRaw`INSERT INTO "LogEntry" SELECT * FROM "LogEntry"`];
    await expect(connection.write(inDoubt)).rejects.toThrow();
    await connection.write([tally('acknowledged')]);
    expect((await query(url, 'SELECT item FROM "Tally"')).rows).toEqual([{ item: 'acknowledged' }]);
  },
);

it('works through PgBouncer in session mode, with its timeouts in force', async () => {
  const direct = new URL(await databaseUrlFor(temporaryFolder()));
  const [folder, port] = [temporaryFolder(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${direct.port} user=${direct.username}\n` +
      `[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = session\n`,
  );
  const program = which.sync('pgbouncer', { path: `${process.env.PATH}:/usr/sbin` });
  const pooler = spawn(program, [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), '-q', 'pgbouncer.ini'], {
    cwd: folder,
  });
  onTestFinished(() => pooler.kill('SIGKILL') && once(pooler, 'exit'));
  const pooled = Object.assign(new URL(direct), { port }).href;
  await until(() => query(pooled, 'SELECT 1'));

  const { owner } = await (await testServer({ DATABASE_URL: pooled })).battle();
  expect((await owner.shoot('A1')).body).toBe('pending');
  const store = await Store.open({ databaseUrl: pooled }, ROOT);
  onTestFinished(() => store.close());
  expect(await store.writer.$queryRaw`SHOW statement_timeout`).toEqual([{ statement_timeout: '4500ms' }]);
});

it('verifies a certificate by the authority that sslrootcert names, and says so when that is missing', async () => {
  const database = await throwawayPostgresql();
  onTestFinished(database.dispose);
  const certify = (name) => {
    const [key, certificate] = ['key', 'crt'].map((ending) => join(database.dataDir, `${name}.${ending}`));
    const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', '-keyout', key, '-out', certificate, ...subject],
      { stdio: 'ignore' },
    );
    const { uid, gid } = statSync(database.dataDir);
    chownSync(key, uid, gid);
    return certificate;
  };
  const [own, other] = ['server', 'other'].map(certify);
  database.stop();
  appendFileSync(join(database.dataDir, 'postgresql.conf'), 'ssl = on\n');
  database.start();

  for (const parameters of ['sslmode=require', 'sslrootcert=system', `sslmode=require&sslrootcert=${other}`])
    await expect(opens(`${database.url}?${parameters}`)).rejects.toThrow('add sslrootcert=FILE');
  await opens(`${database.url}?sslmode=require&sslrootcert=${own}`);
  const byAnotherName = database.url.replace('127.0.0.1', 'localhost');
  await expect(opens(`${byAnotherName}?sslmode=verify-ca&sslrootcert=${own}`)).rejects.toThrow('does not match');
});

describe('a database in another encoding', () => {
  async function encodedAs(encoding, name = encoding.toLowerCase()) {
    await query(POSTGRESQL, `CREATE DATABASE ${name} ENCODING '${encoding}' TEMPLATE template0`);
    return new URL(name, POSTGRESQL).href;
  }

  it('is refused while it is empty, and left so', async () => {
    const url = await encodedAs('WIN1252');
    await expect(opens(url)).rejects.toThrow(/WIN1252.*--encoding=UTF8/);
    expect((await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).rowCount).toBe(0);
  });

  it('is served with a warning once it is in use', async () => {
    const DATABASE_URL = await encodedAs('LATIN1');
    const dump = readFileSync(join(import.meta.dirname, 'fixtures/0.1.0-postgresql/dump.sql'), 'utf8');
    await query(DATABASE_URL, dump.replace(/^\\.*/gm, '').replaceAll('Иван', 'Ivan'));
    const server = await testServer({ DATABASE_URL });
    expect(server.faults.splice(0).join()).toContain('its encoding is LATIN1');
    expect((await (await server.create()).status()).owner.name).toBe('Ada');
  });

  it('is fine as SQL_ASCII', async () => {
    const owner = await (await testServer({ DATABASE_URL: await encodedAs('SQL_ASCII') })).create({ name: 'Иван' });
    expect((await owner.status()).owner.name).toBe('Иван');
  });
});
