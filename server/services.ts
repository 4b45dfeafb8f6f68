import type { Logger } from 'pino';
import { ClientAddresses } from './callers';
import { Metrics } from './metrics';
import type { Presets } from './presets';
import type { RateLimits } from './rate-limits';
import type { RoomServices } from './rooms/house';
import type { Workers } from './workers/workers';

/** What the HTTP and socket transports work with. */
export interface Services extends RoomServices {
  readonly presets: Presets;
  readonly workers: Workers;
  readonly rateLimits: RateLimits;
  readonly addresses: ClientAddresses;
  readonly metrics: Metrics;
  readonly logger: Logger;
}
