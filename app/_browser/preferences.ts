import * as z from 'zod/mini';
import { kept } from './kept';

export const preferences = kept(
  'preferences',
  'browser',
  z.looseObject({
    /** Null until one has been suggested. */
    name: z.catch(z.nullable(z.string()), null),
    aimFirst: z.catch(z.boolean(), true),
    sound: z.catch(z.boolean(), true),
    /** Hides what others say in the chat. */
    muted: z.catch(z.boolean(), false),
  }),
);
