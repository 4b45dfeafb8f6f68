import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { startAdminServices } from './admin/services';
import type { Config } from './config';
import { startGames } from './games/list';
import { apiRoutes } from './http/api';
import { httpHandler } from './http/handler';
import type { Route } from './http/route';
import { ClientAddresses } from './limits/client-address';
import { RateLimits } from './limits/rate-limits';
import { Metrics } from './metrics';
import { startNotifications } from './notifications/services';
import { startPlayerServices } from './players/services';
import { startRoomServices } from './rooms/services';
import { messageOf, StartupError } from './runtime/errors';
import { type Clock, SteadyClock } from './runtime/clock';
import type { Services } from './services';
import { startSocketServer } from './socket/server';
import { Store } from './store/store';
import { startTournamentServices } from './tournaments/services';
import { Censor } from './words/censor';
import { loadWordFilter } from './words/word-filter';
import { type TaskBundle, Workers } from './workers/workers';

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
  /** Gives the bundle of some worker tasks. */
  readonly tasksFileOf: (kind: TaskBundle) => string;
  readonly loadPages: (services: Services) => RequestListener | Promise<RequestListener>;
  readonly logger: Logger;
  readonly clock: Clock;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly routes: readonly Route[];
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
  config,
  root,
  tasksFileOf,
  loadPages,
  logger,
  clock,
}: ServerParts): Promise<RunningServer> {
  const censor = new Censor(loadWordFilter(config.wordsFile), config.isSafeMode);
  const workers = new Workers(tasksFileOf, config.workerThreads, logger);
  const store = await Store.open(config, root);
  if (store.warning) logger.warn(store.warning);
  const games = await startGames(config, workers);
  const routes = apiRoutes(games, config.adminToken);
  const roomServices = await startRoomServices({
    store,
    workers,
    clock: new SteadyClock(clock),
    logger,
    censor,
    config,
  });
  const playerServices = await startPlayerServices(store, roomServices, logger, config);
  const notifications = await startNotifications(
    store,
    { ...roomServices, ...playerServices, logger },
    config.pushHosts,
  );
  const tournamentServices = startTournamentServices({ ...roomServices, ...playerServices, store, workers, config });
  const parts = { ...roomServices, ...playerServices, ...tournamentServices };
  const services: Services = {
    ...parts,
    ...(await startAdminServices(store, parts, config)),
    subscriptions: notifications.subscriptions,
    workers,
    logger,
    rateLimits: new RateLimits(config.rateLimits),
    addresses: new ClientAddresses(config.proxies),
    metrics: new Metrics(config.metricsToken, roomServices),
  };

  const http = createServer(HTTP_OPTIONS, httpHandler(services, routes, await loadPages(services)));
  const io = startSocketServer(services, games, http);
  const address = await listen(http, config);

  async function close(): Promise<void> {
    // What is under way is stored and answered before any connection is cut.
    http.close();
    notifications.close();
    await Promise.race([roomServices.close(), setTimeout(LAST_JOBS_MS, null, { ref: false })]);
    const closing = setInterval(() => http.closeIdleConnections(), IDLE_CHECK_MS);
    await Promise.race([io.close(), setTimeout(LAST_REPLIES_MS, null, { ref: false })]);
    clearInterval(closing);
    http.closeAllConnections();
    await workers.close();
    await store.close();
  }

  return { address, routes, close };
}
