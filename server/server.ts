import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Callers } from './callers';
import type { Clock } from './clock';
import { httpDoor } from './http/door';
import { Metrics } from './metrics';
import { loadPresets } from './presets';
import { RateLimits } from './rate-limits';
import { openHouse } from './rooms/house';
import type { Services } from './services';
import type { Settings } from './settings';
import { socketDoor } from './socket/door';
import { messageOf, StartupError } from './startup-error';
import { Store } from './store/store';
import { Workers } from './workers/workers';

const LAST_JOBS_MS = 2_000;
const LAST_REPLIES_MS = 1_000;
const IDLE_CHECK_MS = 20;

export interface ServerParts {
  readonly settings: Settings;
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

async function listen(http: Server, { port, host }: Settings): Promise<AddressInfo> {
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
  settings,
  root,
  tasksFile,
  loadPages,
  logger,
  clock,
}: ServerParts): Promise<RunningServer> {
  const workers = new Workers(tasksFile, logger);
  const store = await Store.open(settings, root);
  const presets = await loadPresets(settings.presetsFile, workers);
  const house = openHouse({ store, workers, clock, logger, settings });
  const services: Services = {
    ...house,
    presets,
    workers,
    logger,
    rateLimits: new RateLimits(settings.rateLimits),
    callers: new Callers(settings.proxies),
    metrics: new Metrics(settings.metricsToken, house.rooms),
  };

  // The pages load last, as they take longest: games resume meanwhile, and a taken port is found at once.
  const http = createServer(
    httpDoor(services, (request, response) => void pages.then((answer) => answer(request, response))),
  );
  const io = socketDoor(services, http);
  const address = await listen(http, settings);
  const pages = loadPages();
  await pages;

  async function close(): Promise<void> {
    // What is under way is stored and answered before any connection is cut.
    http.close();
    await Promise.race([house.close(), setTimeout(LAST_JOBS_MS, null, { ref: false })]);
    const closing = setInterval(() => http.closeIdleConnections(), IDLE_CHECK_MS);
    await Promise.race([io.close(), setTimeout(LAST_REPLIES_MS, null, { ref: false })]);
    clearInterval(closing);
    http.closeAllConnections();
    await workers.close();
    await store.close();
  }

  return { address, close };
}
