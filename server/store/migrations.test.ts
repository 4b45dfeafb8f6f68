import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openStore, POSTGRESQL, restoredFixture, runSql } from '../testing/databases';
import { ROOT, temporaryFolder } from '../testing/folders';

const TYPES = POSTGRESQL
  ? {
      String: 'text',
      Int: 'integer',
      Float: 'double precision',
      Boolean: 'boolean',
      DateTime: 'timestamp(3) without time zone',
    }
  : { String: 'TEXT', Int: 'INTEGER', Float: 'REAL', Boolean: 'BOOLEAN', DateTime: 'DATETIME' };

/** One line for each column, key, index and relation in schema.prisma. */
function described() {
  const schema = readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8');
  return [...schema.matchAll(/^model (\w+) {(.*?)^}/gms)].flatMap(([, table, body]) => {
    const all = (pattern, lineOf) => [...body.matchAll(pattern)].map(([, ...parts]) => `${table} ${lineOf(...parts)}`);
    return [
      ...all(
        /^ +(\w+) +(String|Int|BigInt|Float|Decimal|Boolean|DateTime|Json|Bytes)\b(\??)/gm,
        (name, type, optional) => `column ${name} ${TYPES[type]} ${optional ? 'null' : 'required'}`,
      ),
      ...all(/^ +(\w+) .* @(id|unique)\b/gm, (name, kind) => `${kind} ${name}`),
      ...all(/@@(id|unique|index)\(\[(.*?)]/g, (kind, names) => `${kind} ${names.replaceAll(' ', '')}`),
      ...all(
        /(\w+)\?? +@relation\(fields: \[(\w+)], references: \[(\w+)], onDelete: (\w+)/g,
        (other, from, to, onDelete) => `relation ${from} ${other}.${to} ${onDelete.toUpperCase()}`,
      ),
    ];
  });
}

const IN_SQLITE = `SELECT line FROM (
  SELECT t.name || ' column ' || c.name || ' ' || c.type || iif(c."notnull", ' required', ' null') AS line
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
  UNION ALL SELECT t.name || ' ' || iif(i.origin = 'pk', 'id', iif(i."unique", 'unique', 'index')) || ' ' ||
      (SELECT group_concat(name, ',' ORDER BY seqno) FROM pragma_index_info(i.name))
    FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'
  UNION ALL SELECT t.name || ' relation ' || k."from" || ' ' || k."table" || '.' || k."to" || ' ' || replace(k.on_delete, ' ', '')
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table')`;

const IN_POSTGRESQL = `WITH t AS (SELECT oid, relname FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace)
  SELECT relname || ' column ' || attname || ' ' || format_type(atttypid, atttypmod) ||
      CASE WHEN attnotnull THEN ' required' ELSE ' null' END AS line
    FROM t JOIN pg_attribute ON attrelid = t.oid WHERE attnum > 0 AND NOT attisdropped
  UNION ALL SELECT relname || CASE WHEN indisprimary THEN ' id ' WHEN indisunique THEN ' unique ' ELSE ' index ' END ||
      translate(substring(pg_get_indexdef(indexrelid) FROM '[(](.*)[)]'), '" ', '')
    FROM t JOIN pg_index ON indrelid = t.oid
  UNION ALL SELECT relname || ' relation ' || replace(regexp_replace(translate(pg_get_constraintdef(k.oid), '"', ''),
      'FOREIGN KEY [(](.*)[)] REFERENCES (.*)[(](.*)[)].* ON DELETE (.*)', '\\1 \\2.\\3 \\4'), 'SET ', 'SET')
    FROM t JOIN pg_constraint k ON conrelid = t.oid WHERE contype = 'f'`;

// `npm test` checks the migrations for SQLite, and `npm run test:cluster` those for PostgreSQL.
it.each([
  ['a new database', async () => temporaryFolder()],
  ['a released one', async () => (await restoredFixture('0.1.0')).dataDir],
])('the migrations give %s just the tables that schema.prisma describes', async (_, folder) => {
  const dataDir = await folder();
  await openStore(dataDir);
  const found = (await runSql(dataDir, POSTGRESQL ? IN_POSTGRESQL : IN_SQLITE)).map(({ line }) => line);
  expect(found.filter((line) => !line.startsWith('_prisma_migrations ')).sort()).toEqual(described().sort());
});
