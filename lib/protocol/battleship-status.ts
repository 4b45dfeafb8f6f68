import { z } from 'zod';
import { type Chart, chartOf, contactsOn, type Mark, markAt } from '../battleship/chart';
import { cellSchema, manifestSchema, reportSchema, shipSchema, tableSchema } from '../battleship/events';
import { indexOf, rowsOf } from '../battleship/grid';
import { rulesetSchema } from '../battleship/ruleset';
import { shotsDue } from '../battleship/shots';
import { bySeat, opponentOf, type Seat } from '../seat';
import type { BattleshipView } from './battleship';
import { greetingSchema, roomStatusOf, roomStatusSchema } from './status';

const sideSchema = greetingSchema.extend({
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
  ruleset: rulesetSchema,
  owner: sideSchema.nullable(),
  player: sideSchema.nullable(),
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
