import { ECDH } from 'node:crypto';
import type { SubscribeRequest } from '@/lib/protocol/push';
import { type Refusal, refuse } from '@/lib/refusal';
import type { Caller } from '../rooms/join';
import type { PushTable } from '../store/push-table';
import type { PushServices } from './push-service';

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

/** Turns a device's notifications on and off. Signing the device out ends them too, as its row goes with it. */
export class Subscriptions {
  constructor(
    private readonly table: PushTable,
    private readonly services: PushServices,
  ) {}

  get publicKey(): string {
    return this.services.keys.publicKey;
  }

  async add({ playerId, deviceId }: Caller, asked: SubscribeRequest, site: string): Promise<Refusal | null> {
    const { keys, locale } = asked;
    const url = new URL(asked.endpoint);
    if (!this.services.isKnown(url)) return refuse('unknown_push_service', { host: url.host });
    if (!isPublicKey(keys.p256dh)) return refuse('malformed', { cause: 'keys.p256dh: is not a point on P-256' });
    await this.table.subscribe({ deviceId, playerId, endpoint: url.href, host: url.host, ...keys, locale, site });
    return null;
  }

  remove({ deviceId }: Caller): Promise<void> {
    return this.table.unsubscribe(deviceId);
  }
}
