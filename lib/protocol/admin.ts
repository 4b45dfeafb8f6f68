import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { memberSchema } from '../room/events';
import { lineSchema, messageSchema, nameSchema, publicIdSchema } from './input';
import { MAX_MESSAGE_LENGTH } from './limits';
import { namedSchema, playerSchema } from './players';
import { MAX_ADDRESS_BAN_HOURS, MAX_ANNOUNCEMENT_LENGTH, REPORT_REASONS, type SiteFacts } from './site';
import { tournamentListingSchema } from './tournaments';

// Reports, and what the host sees and does.

export const siteFactsSchema = z.object({
  name: z.string(),
  contact: z.string().nullable(),
  safeMode: z.boolean(),
  moderated: z.boolean(),
  retentionDays: z.int().nullable(),
  announcement: z.object({ text: z.string(), seconds: z.int() }).nullable(),
}) satisfies z.ZodType<SiteFacts>;

const reason = z.enum(REPORT_REASONS, `must be one of ${REPORT_REASONS.join(', ')}`);

export const newReportSchema = z
  .object({
    game: publicIdSchema.nullish(),
    player: publicIdSchema.nullish(),
    tournament: publicIdSchema.nullish(),
    /** The `time` of the line in the game's chat that is complained of, in milliseconds since 1970. */
    line: z.int().min(0).nullish(),
    reason,
    /** What the sender wants the host to know. */
    message: messageSchema.nullish(),
  })
  .refine(({ game, player, tournament }) => game ?? player ?? tournament, 'name a game, a player or a tournament');
export type NewReport = z.infer<typeof newReportSchema>;

export const reportSchema = z.object({
  report: z.string(),
  game: z.string().nullable(),
  player: z.string().nullable(),
  tournament: z.string().nullable(),
  line: z.int().nullable(),
  reason,
  message: z.string(),
  at: z.int(),
});
export type Report = z.infer<typeof reportSchema>;

export const wordsQuerySchema = z.object({ line: z.coerce.number().int().optional() });

export const gameFileSchema = z.object({
  game: z.string(),
  kind: z.enum(GAME_KINDS),
  isListed: z.boolean(),
  /** As they were written, each once. */
  words: z.array(
    z.object({
      member: memberSchema,
      player: z.string().nullable(),
      kind: z.enum(['name', 'greeting', 'message']),
      text: z.string(),
      /** Whether it is the `line` that was asked for. */
      isReported: z.boolean(),
    }),
  ),
});
export type GameFile = z.infer<typeof gameFileSchema>;

export const playerFileSchema = playerSchema.extend({
  since: z.int(),
  /** Null unless it is in force. */
  bannedUntil: z.int().nullable(),
  mutedUntil: z.int().nullable(),
  hasAddress: z.boolean(),
  addressBannedUntil: z.int().nullable(),
});
export type PlayerFile = z.infer<typeof playerFileSchema>;

/** Without `hours` it is for good. */
export const sanctionSchema = z.object({ hours: z.number().positive().max(100_000).nullish() });
export const addressBanSchema = z.object({ hours: z.number().min(0).max(MAX_ADDRESS_BAN_HOURS).default(24) });
/** Without a `name`, one is generated. */
export const renamingSchema = z.object({ name: nameSchema.optional() });
export const wordsRemovalSchema = z.object({ member: memberSchema, text: z.string().min(1).max(MAX_MESSAGE_LENGTH) });
export const announcementSchema = z.object({
  text: lineSchema(MAX_ANNOUNCEMENT_LENGTH),
  minutes: z.int().min(1).max(1_440).default(15),
});

const ACTS = [
  'dismiss',
  'unlist',
  'removeWords',
  'deleteGame',
  'rename',
  'mute',
  'unmute',
  'ban',
  'unban',
  'banAddress',
  'voidResults',
  'erasePlayer',
  'deleteTournament',
  'resetStatistics',
  'announce',
] as const;

export const actSchema = z.object({
  act: z.enum(ACTS),
  /** The id of what it was done to, or an announcement's text. */
  subject: z.string(),
  at: z.int(),
  /** For an act that lapses. */
  until: z.int().nullable(),
});
export type Act = z.infer<typeof actSchema>;

export const siteOverviewSchema = z.object({
  /** How many have a page open, and some of those who are players. */
  online: z.int(),
  players: z.array(namedSchema),
  /** How many games are unfinished, and those that have lately opened or begun. */
  unfinished: z.int(),
  games: z.array(
    z.object({
      game: z.string(),
      kind: z.enum(GAME_KINDS),
      owner: z.string(),
      player: z.string(),
      public: z.boolean(),
    }),
  ),
  tournaments: z.array(tournamentListingSchema),
  /** Of the process that answers. */
  computer: z.object({ threads: z.int(), busy: z.int(), waiting: z.int(), waitedMs: z.int() }),
  /** New games and new players for each day in UTC, oldest first. */
  days: z.array(z.object({ date: z.string(), games: z.int(), players: z.int() })),
  statistics: z.array(z.object({ ruleset: z.string(), name: z.string(), count: z.int() })),
  announcement: siteFactsSchema.shape.announcement,
});
export type SiteOverview = z.infer<typeof siteOverviewSchema>;
