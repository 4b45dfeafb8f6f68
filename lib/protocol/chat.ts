import { z } from 'zod';
import { ENDINGS } from '../games';
import { memberSchema } from '../room/events';
import { chatMessageSchema, commandIdSchema } from './input';

const noticeCodeSchema = z.enum([
  'joined',
  'watching',
  'left',
  'back',
  'unseated',
  'ready',
  'started',
  'moved',
  'lapsed',
  'fellBack',
  'offered',
  'declined',
  'drawOffered',
  'takebackAsked',
  'redoAsked',
  'withdrawn',
  'agreed',
  'refused',
  ...ENDINGS,
]);
export type NoticeCode = z.infer<typeof noticeCodeSchema>;

interface Speaker {
  readonly name: string;
  readonly bot?: true;
}

/** As a view holds it: what someone said, or a notice for the reader's page to put into words. */
export type ChatLine = { readonly time: number } & (
  | ({ readonly by: z.infer<typeof memberSchema>; readonly message: string } & Speaker)
  | { readonly code: NoticeCode; readonly about: (Speaker & { readonly computer: string | null }) | null }
);

export const saySchema = z.union(
  [chatMessageSchema, z.object({ message: chatMessageSchema, id: commandIdSchema.optional() })],
  'must be a string, or an object with a message',
);

export const chatQuerySchema = z.object({
  lastcheck: z
    .union([
      z.literal(''),
      z.iso.datetime({ offset: true, error: 'must be an ISO 8601 time, as in 2030-01-31T12:00:00.000Z' }),
    ])
    .optional(),
});

/** As scripts get it. A notice is in English, and has a `code` and no `by`. */
export const chatEntrySchema = z.object({
  name: z.string(),
  message: z.string(),
  time: z.iso.datetime(),
  by: memberSchema.optional(),
  code: noticeCodeSchema.optional(),
});
export type ChatEntry = z.infer<typeof chatEntrySchema>;
