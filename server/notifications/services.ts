import type { Store } from '../store/store';
import { newVapidKeys, PushServices, type VapidKeys } from './push-service';
import { Sender, type SenderParts } from './sender';
import { Subscriptions } from './subscriptions';

export interface NotificationServices {
  readonly subscriptions: Subscriptions;
  readonly close: () => void;
}

export async function startNotifications(
  { pushTable }: Pick<Store, 'pushTable'>,
  parts: SenderParts,
  moreHosts: readonly string[],
): Promise<NotificationServices> {
  const keys = await pushTable.secret('vapid', async () => JSON.stringify(await newVapidKeys()));
  const services = new PushServices(JSON.parse(keys) as VapidKeys, moreHosts, parts.jobs.now);
  const sender = new Sender(pushTable, services, parts);
  parts.rooms.addListener(sender);
  return { subscriptions: new Subscriptions(pushTable, services), close: () => sender.close() };
}
