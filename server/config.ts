import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';
import { USUAL_PAUSE_MS } from '@/lib/bot';
import messages from '@/lib/messages/en.json' with { type: 'json' };
import { lineSchema } from '@/lib/protocol/input';
import { StartupError } from './runtime/errors';

const A_PORT = 'must be a whole number from 0 to 65535';

const SECRETS = ['DATABASE_URL', 'METRICS_TOKEN', 'ADMIN_TOKEN'];

const ON_OR_OFF = z.enum(['on', 'off'], 'must be "on" or "off"');

function areAddresses(proxies: string[]): boolean {
  try {
    // A bare number would be read as an address, where a count of proxies was meant.
    return Boolean(proxyAddress.compile(proxies)) && !proxies.some((proxy) => /^\d+$/.test(proxy));
  } catch {
    return false;
  }
}

const environmentSchema = z.object({
  PORT: z.string().regex(/^\d+$/, A_PORT).transform(Number).pipe(z.number().max(65_535, A_PORT)).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres:// or postgresql://')
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((proxy) => proxy.trim()))
    .refine(areAddresses, 'must be addresses or ranges with commas between them, as in loopback,10.0.0.0/8')
    .default([]),
  METRICS_TOKEN: z
    .string()
    .regex(/^[\w.~+/-]{16,}=*$/, 'must be at least 16 letters or digits')
    .optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'must be "debug", "info", "warn" or "error"').default('info'),
  PRESETS_FILE: z.string().optional(),
  RETENTION_DAYS: z
    .string()
    .regex(/^[1-9]\d{0,4}$/, 'must be a whole number of days from 1 to 99999')
    .transform(Number)
    .optional(),
  BOT_DELAY_MS: z
    .string()
    .regex(/^\d{1,5}$/, 'must be a whole number of milliseconds from 0 to 99999')
    .transform(Number)
    .default(USUAL_PAUSE_MS),
  WORKER_THREADS: z
    .string()
    .regex(/^[1-9]\d?$/, 'must be a whole number from 1 to 99')
    .transform(Number)
    .default(Math.max(2, Math.min(4, availableParallelism() - 1))),
  PUSH_HOSTS: z
    .string()
    .transform((list) => list.split(',').map((host) => host.trim().toLowerCase().replace(/:443$/, '')))
    .refine(
      (hosts) => hosts.every((host) => /^(\*\.)?[a-z\d][a-z\d.-]*(:\d+)?$/.test(host)),
      'must be host names with commas between them, as in push.example.org,*.example.net:8443',
    )
    .default([]),
  RATE_LIMITS: ON_OR_OFF.default('on'),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[ -~]{16,}$/, 'must be at least 16 characters, all of them ASCII')
    .optional(),
  SAFE_MODE: ON_OR_OFF.default('off'),
  SITE_NAME: lineSchema(60).default(messages.site.name),
  SITE_CONTACT: lineSchema(200).optional(),
  WORDS_FILE: z.string().optional(),
});

export interface Config {
  readonly port: number;
  /** Undefined for all interfaces. */
  readonly host: string | undefined;
  readonly dataDir: string;
  /** Undefined for SQLite. */
  readonly databaseUrl: string | undefined;
  /** Whose forwarded headers are believed. */
  readonly proxies: readonly string[];
  /** Undefined to serve no metrics. */
  readonly metricsToken: string | undefined;
  readonly logLevel: string;
  readonly presetsFile: string;
  /** Undefined to keep finished games for good. */
  readonly retentionDays: number | undefined;
  readonly botDelayMs: number;
  readonly workerThreads: number;
  /** Push services beside the well-known ones. */
  readonly pushHosts: readonly string[];
  readonly rateLimits: boolean;
  /** Undefined for a site with no pages or routes for its host. */
  readonly adminToken: string | undefined;
  readonly isSafeMode: boolean;
  readonly siteName: string;
  readonly siteContact: string | undefined;
  readonly wordsFile: string | undefined;
}

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly dataDir?: string;
}

const FLAG_OF: Readonly<Record<string, keyof Flags>> = { PORT: 'port', HOST: 'host', DATA_DIR: 'dataDir' };

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readConfig(environment: Partial<Record<string, string>>, flags: Flags, root: string): Config {
  const flagFor = (name: string): string | undefined => FLAG_OF[name] && flags[FLAG_OF[name]];
  const valueOf = (name: string): string | undefined => flagFor(name) ?? (environment[name]?.trim() || undefined);
  const given = Object.fromEntries(environmentSchema.keyof().options.map((name) => [name, valueOf(name)]));
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    const source = flagFor(name) === undefined ? name : `--${name.toLowerCase().replace('_', '-')}`;
    const value = SECRETS.includes(name) ? '' : `, not ${JSON.stringify(given[name])}`;
    throw new StartupError(`${source} ${issue?.message}${value}`);
  }
  const { PORT, HOST, DATA_DIR, PRESETS_FILE, RETENTION_DAYS, BOT_DELAY_MS, RATE_LIMITS } = parsed.data;
  return {
    port: PORT,
    host: HOST,
    dataDir: resolve(DATA_DIR),
    databaseUrl: parsed.data.DATABASE_URL,
    proxies: parsed.data.TRUST_PROXY,
    metricsToken: parsed.data.METRICS_TOKEN,
    logLevel: parsed.data.LOG_LEVEL,
    presetsFile: PRESETS_FILE ? resolve(PRESETS_FILE) : resolve(root, 'presets.json'),
    retentionDays: RETENTION_DAYS,
    botDelayMs: BOT_DELAY_MS,
    workerThreads: parsed.data.WORKER_THREADS,
    pushHosts: parsed.data.PUSH_HOSTS,
    rateLimits: RATE_LIMITS === 'on',
    adminToken: parsed.data.ADMIN_TOKEN,
    isSafeMode: parsed.data.SAFE_MODE === 'on',
    siteName: parsed.data.SITE_NAME,
    siteContact: parsed.data.SITE_CONTACT,
    wordsFile: parsed.data.WORDS_FILE,
  };
}
