import { z } from 'zod';
import { ENDINGS } from '../game';
import { GAME_KINDS } from '../games';
import { REFUSAL_STATUS, type RefusalCode } from '../refusal';
import { STAGES } from '../room/stage';
import { SEATS } from '../seat';
import { messageSchema, nameSchema, sessionSchema } from './text';

export const seatSchema = z.enum(SEATS);

export const errorSchema = z.object({
  error: z.string(),
  code: z.enum(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
  /** The values in the sentence, for a client that words it in another language. */
  details: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type ErrorBody = z.infer<typeof errorSchema>;

export const connectSchema = z
  .object({
    name: nameSchema.optional(),
    username: nameSchema.optional(),
    message: messageSchema.nullish(),
    session: sessionSchema.optional(),
  })
  .refine(({ name, username }) => name ?? username, { path: ['name'], error: 'is needed, as name or username' });
export type ConnectRequest = z.infer<typeof connectSchema>;

export const ticketSchema = z.object({ game: z.string(), session: z.string() });
export type Ticket = z.infer<typeof ticketSchema>;

export const setPublicSchema = z.object({ message: messageSchema.optional() }).default({});
export const inviteBotSchema = z.object({ level: z.string().optional() }).default({});
export const lobbyQuerySchema = z.object({ page: z.coerce.number().int().min(1).max(10_000).default(1) });

export const listingSchema = z.object({
  game: z.string(),
  kind: z.enum(GAME_KINDS),
  owner: z.string(),
  message: z.string(),
  rules: z.string(),
  ruleset: z.unknown(),
});
export type Listing = z.infer<typeof listingSchema>;

const occupantViewSchema = z.object({
  name: z.string(),
  message: z.string(),
  /** Its level, where the computer has the seat. */
  computer: z.string().nullable(),
});
export type OccupantView = z.infer<typeof occupantViewSchema>;

export const overviewSchema = listingSchema.extend({
  public: z.boolean(),
  seats: z.record(seatSchema, occupantViewSchema.nullable()),
  stage: z.enum(STAGES),
  round: z.int(),
  awaiting: z.array(seatSchema),
  winner: seatSchema.nullable(),
  ending: z.enum(ENDINGS).nullable(),
});
export type Overview = z.infer<typeof overviewSchema>;
