import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type pg from 'pg';

/** Carries messages to the other processes on the same database, in order. Any of them may be lost. */
export interface Bus {
  send(topic: string, message: unknown): void;
  /** What comes is what another Wardroom sent under this topic. */
  listen(topic: string, hear: (message: never) => void): void;
}

/** Keeps a message under the 8,000 bytes that NOTIFY can carry. */
export const ITEMS_PER_MESSAGE = 120;

const CHANNEL = 'wardroom';
const RECONNECT_MS = 1_000;
/** A connection that only listens would never find out that it is half-open. */
const HEARTBEAT_MS = 5_000;

type Envelope = readonly [sender: string, topic: string, message: unknown];

/** Any client of the database can notify this channel, and that must not end the process. */
function envelopeIn(payload: string): Partial<Envelope> {
  try {
    return [...(JSON.parse(payload) as Envelope)];
  } catch {
    return [];
  }
}

/** A bus over PostgreSQL's LISTEN and NOTIFY. */
export class PostgresqlBus implements Bus {
  private readonly id = randomUUID();
  private readonly listeners = new Map<string, (message: never) => void>();
  private readonly closing = new AbortController();
  private readonly listening: Promise<void>;

  /** `sender` must have just one connection, so that messages keep their order. */
  constructor(
    private readonly sender: pg.Pool,
    private readonly newClient: () => pg.Client,
  ) {
    this.listening = this.keepListening();
  }

  send(topic: string, message: unknown): void {
    const payload = JSON.stringify([this.id, topic, message] satisfies Envelope);
    this.sender.query('SELECT pg_notify($1, $2)', [CHANNEL, payload]).catch(() => undefined);
  }

  listen(topic: string, hear: (message: never) => void): void {
    this.listeners.set(topic, hear);
  }

  async close(): Promise<void> {
    this.closing.abort();
    // This waits its turn behind the last messages.
    await this.sender.query('SELECT 1').catch(() => undefined);
    await Promise.all([this.listening, this.sender.end()]);
  }

  private async keepListening(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const client = this.newClient().on('notification', ({ payload }) => this.receive(payload));
      // Whatever ends it, a new connection is the remedy. An outage is logged by the queries that it fails.
      await this.listenOn(client).catch(() => undefined);
      void client.end();
      await setTimeout(RECONNECT_MS, null, { signal }).catch(() => undefined);
    }
  }

  /** Rejects once the connection is lost, or the bus is closed. */
  private async listenOn(client: pg.Client): Promise<never> {
    const lost = new AbortController();
    client.on('end', () => lost.abort());
    const signal = AbortSignal.any([this.closing.signal, lost.signal]);
    await client.connect();
    for (;;) {
      await client.query(`LISTEN ${CHANNEL}`);
      await setTimeout(HEARTBEAT_MS, null, { signal });
    }
  }

  private receive(payload = ''): void {
    const [sender, topic = '', message] = envelopeIn(payload);
    if (sender !== this.id) this.listeners.get(topic)?.(message as never);
  }
}
