import * as z from 'zod/mini';
import { kept } from './kept';

export const preferences = kept(
  'preferences',
  'browser',
  z.object({
    /** Null until one has been suggested. */
    name: z._default(z.nullable(z.string()), null),
    aimFirst: z._default(z.boolean(), true),
  }),
);
