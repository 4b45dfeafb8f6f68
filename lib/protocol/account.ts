import { z } from 'zod';
import { LEVELS } from '../levels';
import { GAME_KINDS } from '../games';
import { RESULTS } from '../seat';
import { nameSchema, publicIdSchema, sessionSchema } from './input';
import { MAX_IMPORTED_AT_ONCE } from './limits';
import { namedSchema } from './players';

// What only a player may ask: their credentials, settings and data.

export const playerTokenSchema = z.object({
  player: z.string(),
  /** Left out where it went into a cookie. */
  token: z.string().optional(),
});
export type PlayerToken = z.infer<typeof playerTokenSchema>;

export const playerChangeSchema = z.object({ name: nameSchema.optional(), hidesGames: z.boolean().optional() });
export type PlayerChange = z.infer<typeof playerChangeSchema>;

const credentialSchema = z.object({
  id: z.string(),
  /** The browser and the system, as in "Firefox, Android". Empty for a script. */
  label: z.string(),
  createdAt: z.int(),
});

export const accountSchema = namedSchema.extend({
  hidesGames: z.boolean(),
  devices: z.array(credentialSchema.extend({ seenAt: z.int(), isThis: z.boolean() })),
  passkeys: z.array(credentialSchema),
  hasRecoveryCode: z.boolean(),
  blocked: z.array(namedSchema),
});
export type Account = z.infer<typeof accountSchema>;

export const codeSchema = z.object({ code: z.string().max(200) });
export type Code = z.infer<typeof codeSchema>;

export const signInSchema = codeSchema.extend({
  cookie: z.boolean().default(false),
  /** Needed where the cookie is another player's. That device is then signed out. */
  replace: z.boolean().default(false),
});

/** As the browser's WebAuthn gives it. The library that verifies it checks the rest. */
export const passkeyAnswerSchema = z.looseObject({ id: z.string().regex(/^[\w-]{1,1400}$/, 'must be base64url') });

export const seatTokenSchema = z.object({ session: sessionSchema.optional() }).default({});

export const importSchema = z.object({
  seats: z
    .array(
      z.object({
        game: publicIdSchema,
        session: z.string(),
        /** What the browser noted of the game. It is used only if this server has no such game. */
        record: z
          .object({ kind: z.enum(GAME_KINDS), against: z.enum(LEVELS).nullable(), result: z.enum(RESULTS) })
          .optional()
          .catch(undefined),
      }),
    )
    .max(MAX_IMPORTED_AT_ONCE),
});
export type ImportedSeat = z.infer<typeof importSchema>['seats'][number];
