import { z } from 'zod';
import { LOCALES } from '../messages/locales';

const MAX_ENDPOINT_LENGTH = 2_000;

export const pushKeySchema = z.object({
  /** The `applicationServerKey` to subscribe with, as base64url. */
  key: z.string(),
});
export type PushKey = z.infer<typeof pushKeySchema>;

/** What a browser's `PushSubscription` gives as JSON, and the language to write in. */
export const subscribeSchema = z.object({
  endpoint: z.url().max(MAX_ENDPOINT_LENGTH),
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, 'must be a P-256 public key, as base64url'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'must be 16 bytes, as base64url'),
  }),
  locale: z.enum(LOCALES).default('en'),
});
export type SubscribeRequest = z.infer<typeof subscribeSchema>;

/** What a device is sent. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** A later message with the same one takes this one's place. */
  readonly tag: string;
  /** In how many games it is the player's move. */
  readonly turns: number;
}
