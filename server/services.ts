import type { Logger } from 'pino';
import { Callers } from './callers';
import { Metrics } from './metrics';
import type { Presets } from './presets';
import type { RateLimits } from './rate-limits';
import type { House } from './rooms/house';
import type { Workers } from './workers/workers';

/** What the HTTP and socket doors work with. */
export interface Services extends House {
  readonly presets: Presets;
  readonly workers: Workers;
  readonly rateLimits: RateLimits;
  readonly callers: Callers;
  readonly metrics: Metrics;
  readonly logger: Logger;
}
