import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** The steps of a write, the read that follows a lost race and the bus's heartbeat, by the SQL in a message. */
const STEP_PATTERNS = {
  begin: /BEGIN\0$/,
  'insert a game': /INSERT INTO "public"\."Game"/,
  'insert entries': /INSERT INTO "LogEntry"/,
  'update a summary': /UPDATE "public"\."Game" SET .*"stage"/,
  'add statistics': /INSERT INTO "Tally"/,
  'rate games': /INSERT INTO "public"\."RatingChange"/,
  commit: /COMMIT\0$/,
  rollback: /ROLLBACK\0$/,
  'read a log': /CROSS JOIN "LogEntry"/,
  listen: /LISTEN /,
};
export type Step = keyof typeof STEP_PATTERNS;
const STEPS = Object.keys(STEP_PATTERNS) as Step[];

export type Fault =
  /** The request is held until `requestMs` and the reply until `replyMs`. Nothing is dropped. */
  | { readonly kind: 'stall'; readonly requestMs: number; readonly replyMs: number }
  /** Both ends are told of a reset. Neither hears of a half-open connection, which just goes silent. */
  | { readonly kind: 'reset' | 'half-open'; readonly isRequestDelivered: boolean };

/** As when the database's own keep-alive gives up on a client. */
const HALF_OPEN_MS = 15_000;

export interface FaultyProxy {
  /** The database's address, by way of the proxy. */
  readonly url: string;
  readonly close: () => void;
}

function relay(client: Socket, database: Socket, faultAt: (step: Step) => Fault | undefined): void {
  const later = (milliseconds: number, job: () => void): void => void setTimeout(job, milliseconds).unref();
  /** Each direction keeps its order, and passes on what it is given once it is no longer held. */
  const held = { requests: Promise.resolve(), replies: Promise.resolve() };
  const hold = (milliseconds: number): Promise<void> => new Promise((resolve) => later(milliseconds, resolve));
  const pass = (direction: keyof typeof held, job: () => unknown): void => void held[direction].then(job);
  let isFaulty = false;

  function strike(fault: Fault, request: Buffer): void {
    if (fault.kind === 'stall') {
      [held.requests, held.replies] = [hold(fault.requestMs), hold(fault.replyMs)];
      later(fault.replyMs, () => (isFaulty = false));
      return pass('requests', () => database.write(request));
    }
    if (fault.isRequestDelivered) database.write(request);
    held.requests = held.replies = new Promise(() => undefined);
    if (fault.kind === 'half-open') return later(HALF_OPEN_MS, () => database.destroy());
    client.resetAndDestroy();
    database.end();
  }

  client.on('data', (request: Buffer) => {
    const step = isFaulty ? undefined : STEPS.find((one) => STEP_PATTERNS[one].test(request.toString('latin1')));
    const fault = step && faultAt(step);
    if (!fault) return pass('requests', () => database.write(request));
    isFaulty = true;
    strike(fault, request);
  });
  database.on('data', (reply: Buffer) => pass('replies', () => client.write(reply)));
  client.on('error', () => undefined).on('close', () => pass('requests', () => database.end()));
  database.on('error', () => undefined).on('close', () => pass('replies', () => client.end()));
}

/** Stands on loopback before a PostgreSQL, and asks at each step of a transaction what should go wrong there. */
export async function faultyProxy(
  databaseUrl: string,
  faultAt: (step: Step) => Fault | undefined,
): Promise<FaultyProxy> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  const sockets = new Set<Socket>();
  const proxy = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    for (const socket of [client, database]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    relay(client, database, faultAt);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = String((proxy.address() as AddressInfo).port);
  function close(): void {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  }
  return { url: url.href, close };
}
