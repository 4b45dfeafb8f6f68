import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import type { PushMessage } from '@/lib/protocol/push';
import { hashToken } from '../runtime/secrets';
import type { SubscriptionRow } from '../store/push-table';

// Speaks to push services, by RFC 8030, 8291 and 8292.

/** Those of Chrome, Chromium, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];
const MAX_TOPIC_LENGTH = 32;
/** Apple refuses `localhost` as the sender's address. */
const NO_CONTACT = 'mailto:nobody@example.com';

export interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** `gone`: the subscription has ended. `refused`: this message will never be taken. `later`: it may be. */
export interface Delivery {
  readonly outcome: 'taken' | 'gone' | 'refused' | 'later';
  readonly status: number;
  /** From the `Retry-After` header. */
  readonly retryAt: number | undefined;
}

/** Most processes never send a message. */
async function webPush(): Promise<typeof import('web-push')> {
  return import('web-push');
}

export async function newVapidKeys(): Promise<VapidKeys> {
  return (await webPush()).generateVAPIDKeys();
}

function outcomeOf(status: number): Delivery['outcome'] {
  if (status < 300) return 'taken';
  if (status === 404 || status === 410) return 'gone';
  return status === 408 || status === 429 || status >= 500 ? 'later' : 'refused';
}

/** The header holds either seconds or a date. */
function retryTimeIn(header: string | undefined, now: number): number | undefined {
  return (/^\d+$/.test(header ?? '') ? now + Number(header) * 1_000 : Date.parse(header ?? '')) || undefined;
}

export class PushServices {
  private readonly hosts: readonly string[];

  constructor(
    readonly keys: VapidKeys,
    moreHosts: readonly string[],
    private readonly now: () => number,
  ) {
    this.hosts = [...KNOWN_HOSTS, ...moreHosts];
  }

  /** A subscription's address comes from a visitor, so no other is ever called. */
  isKnown({ protocol, username, password, host }: URL): boolean {
    const fits = (known: string): boolean => (known.startsWith('*.') ? host.endsWith(known.slice(1)) : host === known);
    return protocol === 'https:' && !username && !password && this.hosts.some(fits);
  }

  /** The service keeps the message for `seconds`. This rejects if it does not answer, and follows no redirect. */
  async send(to: SubscriptionRow, message: PushMessage, seconds: number, signal: AbortSignal): Promise<Delivery> {
    const { endpoint, p256dh, auth, site } = to;
    const url = new URL(endpoint);
    if (!this.isKnown(url)) return { outcome: 'gone', status: 0, retryAt: undefined };
    const subject = site.startsWith('https:') && new URL(site).hostname !== 'localhost' ? site : NO_CONTACT;
    const { method, headers, body } = (await webPush()).generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      {
        vapidDetails: { subject, ...this.keys },
        TTL: seconds,
        urgency: 'high',
        // The service can read this, so it tells neither the game nor who else plays it.
        topic: hashToken(auth + message.tag).slice(0, MAX_TOPIC_LENGTH),
      },
    );
    const sent = request(url, { method, headers, signal });
    const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
    const status = response.statusCode ?? 0;
    sent.on('error', () => undefined).destroy();
    return { outcome: outcomeOf(status), status, retryAt: retryTimeIn(response.headers['retry-after'], this.now()) };
  }
}
