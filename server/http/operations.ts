import { z } from 'zod';
import { rulesetSchema } from '@/lib/battleship/ruleset';
import * as battleship from '@/lib/protocol/battleship';
import { battleshipStatusSchema } from '@/lib/protocol/battleship-status';
import { chatEntrySchema, chatQuerySchema, saySchema } from '@/lib/protocol/chat';
import { checkersStatusSchema, moveRequestSchema } from '@/lib/protocol/checkers';
import { createSchema, quickMatchSchema } from '@/lib/protocol/opening';
import { replaySchema, reviewSchema } from '@/lib/protocol/review';
import * as room from '@/lib/protocol/room';
import {
  checkersHabitsSchema,
  exportQuerySchema,
  habitsQuerySchema,
  habitsReplySchema,
  recordRowSchema,
} from '@/lib/protocol/statistics';
import { statusQuerySchema } from '@/lib/protocol/status';
import type { Operation } from './openapi';

const ok = z.literal('ok');
const GAME = '/api/games/{game}';
const SEAT = `${GAME}/{session}`;

/** Every route, with the schemas that it is parsed and answered by. A test holds the list and the routes together. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  'POST /api/games': { summary: 'Create a game', body: createSchema, status: 201, reply: room.credentialsSchema },
  'POST /api/quickmatch': {
    summary: 'Take a seat in the oldest suitable open game, or open one',
    body: quickMatchSchema,
    status: 201,
    reply: room.seatCredentialsSchema,
  },
  'GET /api/games': {
    summary: 'Public games with a free seat',
    query: room.lobbyQuerySchema,
    reply: room.listingSchema.array(),
  },
  'GET /api/games/live': {
    summary: 'Public games in play',
    query: room.lobbyQuerySchema,
    reply: room.liveListingSchema.array(),
  },
  'GET /api/games/rules': { summary: 'The presets', reply: battleship.presetListingSchema.array() },
  [`GET ${GAME}`]: { summary: 'What anyone may know of a game', reply: room.overviewSchema },
  [`GET ${GAME}/replay`]: { summary: 'A finished game, whole', reply: replaySchema },
  [`GET ${GAME}/review`]: { summary: 'The review of a finished game, or how far it has come', reply: reviewSchema },
  [`POST ${GAME}/connect/player`]: {
    summary: 'Take the free seat',
    body: room.connectSchema,
    status: 202,
    reply: room.credentialsSchema,
  },
  [`POST ${GAME}/connect/guest`]: {
    summary: 'Watch',
    body: room.connectSchema,
    status: 202,
    reply: room.credentialsSchema,
  },
  [`POST ${GAME}/connect/device`]: {
    summary: 'Trade a one-time code for another token of a seat',
    body: room.handoffSchema,
    status: 202,
    reply: room.seatCredentialsSchema,
  },
  [`GET ${SEAT}`]: {
    summary: 'The status, now or after the next change',
    query: statusQuerySchema,
    reply: z.discriminatedUnion('kind', [battleshipStatusSchema, checkersStatusSchema]),
  },
  [`GET ${SEAT}/overview`]: { summary: 'The overview, if the token still works', reply: room.overviewSchema },
  [`POST ${SEAT}/setpublic`]: { summary: 'List the game in the lobby', body: room.setPublicSchema, reply: ok },
  [`POST ${SEAT}/invitebot`]: { summary: 'Seat the computer', body: room.inviteBotSchema, reply: ok },
  [`POST ${SEAT}/setmap`]: { summary: 'Place the fleet', body: battleship.setMapSchema, status: 202, reply: ok },
  [`POST ${SEAT}/shoot`]: {
    summary: 'Fire',
    body: battleship.shootSchema,
    status: 202,
    reply: z.enum(['miss', 'hit', 'sink', 'win', 'pending']),
  },
  [`POST ${SEAT}/move`]: {
    summary: 'Move, in checkers',
    body: moveRequestSchema,
    status: 202,
    reply: z.enum(['ok', 'win', 'draw']),
  },
  [`GET ${SEAT}/pdn`]: { summary: 'A game of checkers so far, as PDN', reply: z.object({ pdn: z.string() }) },
  [`POST ${SEAT}/resign`]: { summary: 'Give the game up', body: room.commandSchema, reply: ok },
  [`POST ${SEAT}/cancel`]: { summary: 'Call off a game that has not begun', body: room.commandSchema, reply: ok },
  [`POST ${SEAT}/claim`]: { summary: 'Stop waiting for an absent opponent', body: room.commandSchema, reply: ok },
  [`POST ${SEAT}/offer`]: {
    summary: 'Offer a rematch or a draw, or ask to take a move back',
    body: room.offerRequestSchema,
    reply: ok,
  },
  [`POST ${SEAT}/withdraw`]: { summary: 'Take your own offer back', body: room.commandSchema, reply: ok },
  [`POST ${SEAT}/answer`]: { summary: 'Accept or decline an offer', body: room.answerSchema, reply: ok },
  [`POST ${SEAT}/handoff`]: {
    summary: 'Get a one-time code for another device',
    status: 201,
    reply: room.handoffCodeSchema,
  },
  [`POST ${SEAT}/chat`]: { summary: 'Say something', body: saySchema, status: 201, reply: ok },
  [`GET ${SEAT}/chat`]: { summary: 'The chat, oldest first', query: chatQuerySchema, reply: chatEntrySchema.array() },
  'POST /api/rules/verdict': {
    summary: 'Whether a ruleset is playable',
    body: rulesetSchema,
    reply: battleship.verdictReplySchema,
  },
  'POST /api/rules/check': {
    summary: 'The verdict, and the number of layouts',
    body: rulesetSchema,
    reply: battleship.checkReplySchema,
  },
  'POST /api/rules/shuffle': {
    summary: 'A fair random layout',
    body: battleship.shuffleSchema,
    reply: battleship.shuffleReplySchema,
  },
  'GET /api/stats/rulesets': {
    summary: 'The rulesets that have statistics',
    reply: battleship.countedRulesetSchema.array(),
  },
  'GET /api/stats/placements': {
    summary: 'How many fleets covered each cell',
    query: battleship.heatmapQuerySchema,
    reply: battleship.heatmapReplySchema,
  },
  'GET /api/stats/odds': {
    summary: 'Each cell’s odds under uniform layouts',
    query: battleship.oddsQuerySchema,
    reply: battleship.oddsReplySchema,
  },
  'GET /api/stats/habits': {
    summary: 'First shots, orientations and game lengths',
    query: habitsQuerySchema,
    reply: habitsReplySchema,
  },
  'GET /api/stats/checkers': { summary: 'First moves and game lengths', reply: checkersHabitsSchema },
  'GET /api/stats/computer': { summary: 'People’s record against each level', reply: recordRowSchema.array() },
  'GET /api/stats/export': {
    summary: 'The statistics as CSV',
    query: exportQuerySchema,
    reply: z.string(),
    mediaType: 'text/csv',
  },
  'GET /api/openapi.json': { summary: 'This document', reply: z.looseObject({}) },
  'GET /healthz': { summary: 'Whether the database answers', reply: ok },
};
