import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { ClientAddresses } from './callers';
import type { Clock } from './clock';
import { httpHandler } from './http/door';
import { Metrics } from './metrics';
import { loadPresets } from './presets';
import { RateLimits } from './rate-limits';
import { startRoomServices } from './rooms/house';
import type { Services } from './services';
import type { Config } from './settings';
import { startSocketServer } from './socket/door';
import { messageOf, StartupError } from './startup-error';
import { Store } from './store/store';
import { Workers } from './workers/workers';

const LAST_JOBS_MS = 2_000;
const LAST_REPLIES_MS = 1_000;
const IDLE_CHECK_MS = 20;

/**
 * Node.js gives every request with an `Upgrade` header to the WebSocket server, which answers no other kind. Java and
 * `curl --http2` offer `h2c`, and expect a plain reply. From Node.js 22.21, `shouldUpgradeCallback` could say this.
 */
class WebSocketOrPlainRequest extends IncomingMessage {
  // Declared only, as the base class sets it before any field here would exist.
  declare private isUpgradeOffered: boolean;

  get upgrade(): boolean {
    return this.isUpgradeOffered && (this.method === 'CONNECT' || /websocket/i.test(this.headers.upgrade ?? ''));
  }

  set upgrade(isOffered: boolean) {
    this.isUpgradeOffered = isOffered;
  }
}

const HTTP_OPTIONS = {
  IncomingMessage: WebSocketOrPlainRequest,
  // Longer than Caddy's two minutes, so that a proxy never sends a request on a connection that is being closed.
  keepAliveTimeout: 130_000,
};

export interface ServerParts {
  readonly config: Config;
  /** The package's folder. */
  readonly root: string;
  /** The workers' bundled entry point. */
  readonly tasksFile: string;
  readonly loadPages: () => Promise<RequestListener>;
  readonly logger: Logger;
  readonly clock: Clock;
}

export interface RunningServer {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

async function listen(http: Server, { port, host }: Config): Promise<AddressInfo> {
  try {
    await once(http.listen(port, host), 'listening');
    return http.address() as AddressInfo;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new StartupError(
      isTaken
        ? `port ${port} is already in use: stop what is using it, or choose another with PORT or --port`
        : `cannot listen on ${host ?? 'all interfaces'}, port ${port}: ${messageOf(error)}`,
    );
  }
}

export async function startServer({
  config: settings,
  root,
  tasksFile,
  loadPages,
  logger,
  clock,
}: ServerParts): Promise<RunningServer> {
  const workers = new Workers(tasksFile, logger);
  const store = await Store.open(settings, root);
  if (store.warning) logger.warn(store.warning);
  const presets = await loadPresets(settings.presetsFile, workers);
  const roomServices = startRoomServices({ store, workers, clock, logger, config: settings });
  const services: Services = {
    ...roomServices,
    presets,
    workers,
    logger,
    rateLimits: new RateLimits(settings.rateLimits),
    addresses: new ClientAddresses(settings.proxies),
    metrics: new Metrics(settings.metricsToken, roomServices.rooms),
  };

  // The pages load last, as they take longest: games resume meanwhile, and a taken port is found at once.
  const http = createServer(
    HTTP_OPTIONS,
    httpHandler(services, (request, response) => void pages.then((answer) => answer(request, response))),
  );
  const io = startSocketServer(services, http);
  const address = await listen(http, settings);
  const pages = loadPages();
  await pages;

  async function close(): Promise<void> {
    // What is under way is stored and answered before any connection is cut.
    http.close();
    await Promise.race([roomServices.close(), setTimeout(LAST_JOBS_MS, null, { ref: false })]);
    const closing = setInterval(() => http.closeIdleConnections(), IDLE_CHECK_MS);
    await Promise.race([io.close(), setTimeout(LAST_REPLIES_MS, null, { ref: false })]);
    clearInterval(closing);
    http.closeAllConnections();
    await workers.close();
    await store.close();
  }

  return { address, close };
}
