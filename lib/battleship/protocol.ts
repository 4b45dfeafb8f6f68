import { z } from 'zod';
import { LOCALES } from '../messages/locales';
import { commandIdSchema } from '../protocol/input';
import { DEFAULT_PRESET } from '../protocol/limits';
import type { PlayRequest } from '../protocol/room';
import { histogramSchema } from '../protocol/statistics';
import { roomStatusOf, roomStatusSchema, sideSchema } from '../protocol/status';
import type { RoomView } from '../room/view';
import { bySeat, opponentOf, type Seat } from '../seat';
import { type Chart, chartOf, contactsOn, type Mark, markAt } from './chart';
import { cellSchema, manifestSchema, reportSchema, shipSchema, storedRulesetSchema, tableSchema } from './events';
import type { Battleship } from './game';
import { indexOf, rowsOf } from './grid';
import { VERDICTS } from './layouts/verdict';
import {
  type BattleshipMove,
  fleetListSchema,
  mapSchema,
  orderRequestSchema,
  poseSchema,
  rulesetSchema,
  wantedShipsSchema,
} from './requests';
import { MAX_SHIP_SIZE } from './ruleset';
import { shotsDue } from './shots';
import { ORIGINS } from './statistics';

export type BattleshipView = RoomView<Battleship>;

export const battleshipCreateSchema = z.object({
  rules: z.union([z.string(), rulesetSchema], 'must be a preset id or a ruleset object').optional(),
  ruleset: rulesetSchema.optional(),
});

const fleetSchema = z.object({ ships: z.array(poseSchema), arranged: z.boolean().default(false) });
const oneShot = orderRequestSchema.extend({ orders: z.never().optional() });
const volley = z.object({ orders: z.array(orderRequestSchema) });

/** What `play` takes as its `move`: a fleet as `setmap` takes it, or fire as `shoot` does. */
export const sentMoveSchema = z.union(
  [oneShot, volley, fleetSchema, mapSchema],
  'must be an object with x and y, with a list of orders or with a list of ships, or a map of 0 and 1',
);
export type SentMove = z.infer<typeof sentMoveSchema>;

export function battleshipMoveOf({ move, round }: PlayRequest<SentMove>): BattleshipMove {
  if (Array.isArray(move)) return { type: 'map', map: move };
  return 'ships' in move ? { type: 'place', ...move } : { type: 'fire', round, orders: move.orders ?? [move] };
}

export const setMapSchema = z.union(
  [mapSchema, fleetSchema.extend({ id: commandIdSchema.optional() })],
  'must be a map of 0 and 1, or an object with a list of ships',
);

const A_SHOT = 'must be an object with x and y, or with a list of orders';
const label = z.object({ id: commandIdSchema, round: z.int() });

export const shotSchema = z.union([oneShot.extend(label.shape), volley.extend(label.shape)], A_SHOT);
export const shootSchema = z.union(
  [oneShot.extend(label.partial().shape), volley.extend(label.partial().shape)],
  A_SHOT,
);

export const presetListingSchema = z.object({
  id: z.string(),
  /** The preset that the pages offer in its place. */
  replacedBy: z.string().optional(),
  name: z.string(),
  description: z.string(),
  translations: z.partialRecord(z.enum(LOCALES), z.object({ name: z.string(), description: z.string() })),
  ships: fleetListSchema,
  rules: fleetListSchema,
  ruleset: rulesetSchema,
});
export type PresetListing = z.infer<typeof presetListingSchema>;

export const verdictReplySchema = z.object({
  verdict: z.enum(VERDICTS),
  reason: z.string(),
  suggestions: z
    .object({ board: z.object({ width: z.int(), height: z.int() }).nullable(), ships: fleetListSchema.nullable() })
    .nullable(),
});
export type VerdictReply = z.infer<typeof verdictReplySchema>;

export const checkReplySchema = verdictReplySchema.extend({
  layouts: z.string().regex(/^\d+$/),
  exact: z.boolean(),
  margin: z.number().nullable(),
});
export type CheckReply = z.infer<typeof checkReplySchema>;

/** Where players choose their fleets, `manifest` says which ships. Without it they get the usual ones. */
export const shuffleSchema = rulesetSchema.safeExtend({ manifest: wantedShipsSchema.optional() });
export type ShuffleRequest = z.infer<typeof shuffleSchema>;

export const shuffleReplySchema = z.object({ ships: z.array(poseSchema) });
export type ShuffleReply = z.infer<typeof shuffleReplySchema>;

export const oddsQuerySchema = z.object({
  rules: z.string().default(DEFAULT_PRESET),
  size: z.coerce.number().int().min(1).max(MAX_SHIP_SIZE).optional(),
});

export const oddsReplySchema = z.object({ exact: z.boolean(), cells: z.array(z.array(z.number())) });
export type OddsReply = z.infer<typeof oddsReplySchema>;

export const heatmapQuerySchema = oddsQuerySchema.extend({ origin: z.enum(ORIGINS).optional() });

export const heatmapReplySchema = z.object({ fleets: z.int(), cells: z.array(z.array(z.int())) });
export type HeatmapReply = z.infer<typeof heatmapReplySchema>;

export const hidingReplySchema = heatmapReplySchema.extend({
  /** How many cells two of the fleets share, over how many two shuffled ones do. Null with too few to tell. */
  repetition: z.number().nullable(),
});
export type HidingReply = z.infer<typeof hidingReplySchema>;

export const countedRulesetSchema = z.object({
  /** What to pass as `rules` to get its heatmap. */
  id: z.string(),
  /** Null for a custom ruleset. */
  name: z.string().nullable(),
  ruleset: storedRulesetSchema.pick({
    width: true,
    height: true,
    fleet: true,
    ships: true,
    spacing: true,
    budget: true,
  }),
  fleets: z.int(),
});
export type CountedRuleset = z.infer<typeof countedRulesetSchema>;

export const habitsReplySchema = z.object({
  /** `[y][x]`: how often a person's first shot went there. */
  openings: z.array(z.array(z.int())),
  orientations: z.record(z.enum(['across', 'down']), z.int()),
  /** `[shots, games]`, by how many cells the winner struck. */
  lengths: histogramSchema,
});
export type HabitsReply = z.infer<typeof habitsReplySchema>;

export const habitsQuerySchema = heatmapQuerySchema.omit({ size: true });
export const exportQuerySchema = heatmapQuerySchema.pick({ rules: true, size: true });

const fleetSideSchema = sideSchema.extend({
  map: z.array(z.array(z.int())),
  manifest: manifestSchema,
  /** Null while they are hidden. */
  ships: z.array(shipSchema).readonly().nullable(),
  /** Its ships' cells that sonar has found, and that are still to be shot. */
  contacts: z.array(cellSchema),
  commitment: z.string().nullable(),
  salt: z.string().nullable(),
});

export const battleshipStatusSchema = roomStatusSchema.extend({
  kind: z.literal('battleship'),
  ruleset: storedRulesetSchema,
  owner: fleetSideSchema.nullable(),
  player: fleetSideSchema.nullable(),
  /** How many shots your next round takes. Null for a guest, and where fleets are bought. */
  shots: z.int().nullable(),
  reloads: tableSchema.shape.reloads,
  history: z.array(reportSchema).readonly(),
});
export type BattleshipStatus = z.infer<typeof battleshipStatusSchema>;

const MAP_VALUES: Readonly<Record<Mark, number>> = { unknown: 0, contact: 0, miss: 2, water: 2, hit: 3, sunk: 3 };

function sideOf({ seats, ruleset, table }: BattleshipView, seat: Seat, chart: Chart): BattleshipStatus['player'] {
  const occupant = seats[seat];
  if (!occupant) return null;
  const shipCells = new Set(table.fleets[seat]?.flat().map((cell) => indexOf(ruleset, cell)));
  const map = rowsOf(
    ruleset,
    (cell) => MAP_VALUES[markAt(chart, cell) ?? 'unknown'] || Number(shipCells.has(indexOf(ruleset, cell))),
  );
  const fleet = { manifest: table.manifests[seat], ships: table.fleets[seat], contacts: contactsOn(chart) };
  return {
    name: occupant.name,
    message: occupant.message,
    playerId: occupant.playerId,
    map,
    ...fleet,
    commitment: table.commitments[seat],
    salt: table.salts[seat],
  };
}

export function battleshipStatusOf(view: BattleshipView, now: number): BattleshipStatus {
  const { ruleset, you, history } = view;
  const charts = bySeat((seat) => chartOf(ruleset, history, seat));
  return {
    ...roomStatusOf(view, now),
    kind: 'battleship',
    ruleset,
    owner: sideOf(view, 'owner', charts.owner),
    player: sideOf(view, 'player', charts.player),
    shots:
      you === 'guest' || ruleset.fleet === 'bought' ? null : shotsDue(ruleset, charts[you], charts[opponentOf(you)]),
    reloads: view.table.reloads,
    history,
  };
}
