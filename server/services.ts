import type { Logger } from 'pino';
import type { AdminServices } from './admin/services';
import type { ClientAddresses } from './limits/client-address';
import type { RateLimits } from './limits/rate-limits';
import type { Metrics } from './metrics';
import type { Subscriptions } from './notifications/subscriptions';
import type { PlayerServices } from './players/services';
import type { RoomServices } from './rooms/services';
import type { TournamentServices } from './tournaments/services';
import type { Workers } from './workers/workers';

/** What the HTTP and socket transports work with. */
export interface Services extends RoomServices, PlayerServices, TournamentServices, AdminServices {
  readonly subscriptions: Subscriptions;
  readonly rateLimits: RateLimits;
  readonly addresses: ClientAddresses;
  readonly metrics: Metrics;
  readonly workers: Workers;
  readonly logger: Logger;
}
