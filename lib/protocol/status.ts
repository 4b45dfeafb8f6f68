import { z } from 'zod';
import { chartOf, contactsOn, markAt, type Chart, type Mark } from '../battleship/chart';
import { cellSchema, manifestSchema, reportSchema, shipSchema, tableSchema } from '../battleship/events';
import { indexOf, rowsOf } from '../battleship/grid';
import { rulesetSchema } from '../battleship/ruleset';
import { shotsDue } from '../battleship/shots';
import { bySeat, opponentOf, SEATS, type Seat } from '../seat';
import type { BattleshipView } from './battleship';
import { endingSchema, overviewSchema } from './room';

const LONGEST_WAIT = 60;

export const statusQuerySchema = z.object({
  /** The `seq` of the last status. The reply then waits until there is a newer one, or for `wait` seconds. */
  after: z.coerce.number().int().min(0).optional(),
  wait: z.coerce.number().min(0).max(LONGEST_WAIT).default(25),
});

const greetingSchema = z.object({ name: z.string(), message: z.string() });
const sideSchema = greetingSchema.extend({
  map: z.array(z.array(z.int())),
  manifest: manifestSchema,
  /** Null while they are hidden. */
  ships: z.array(shipSchema).readonly().nullable(),
  /** Its ships' cells that sonar has found, and that are still to be shot. */
  contacts: z.array(cellSchema),
});

export const statusSchema = z.object({
  game: z.string(),
  message: z.string(),
  rules: z.string(),
  ruleset: rulesetSchema,
  public: z.boolean(),
  you: z.enum([...SEATS, 'guest']),
  turn: z.enum(['notready', ...SEATS, 'both', 'finished']),
  phase: z.enum([
    'NOTREADY',
    'NOTREADY_WITH_MAP',
    'CONFIG',
    'CONFIG_WAIT_OWNER',
    'CONFIG_WAIT_PLAYER',
    'OWNER',
    'PLAYER',
    'BOTH',
    'FINISHED',
  ]),
  round: z.int(),
  winner: z.enum([...SEATS, '']),
  ending: endingSchema.nullable(),
  next: z.string().nullable(),
  owner: sideSchema.nullable(),
  player: sideSchema.nullable(),
  guests: z.array(greetingSchema),
  seq: z.int(),
  ...overviewSchema.pick({ timer: true, offer: true, score: true }).shape,
  /** Until those who owe a move run out of time. */
  secondsLeft: z.number().nullable(),
  /** How many shots your next round takes. Null for a guest, and where fleets are bought. */
  shots: z.int().nullable(),
  reloads: tableSchema.shape.reloads,
  history: z.array(reportSchema).readonly(),
});
export type Status = z.infer<typeof statusSchema>;

const MAP_VALUES: Readonly<Record<Mark, number>> = { unknown: 0, contact: 0, miss: 2, water: 2, hit: 3, sunk: 3 };
const PLACING_PHASES = { both: 'CONFIG', owner: 'CONFIG_WAIT_OWNER', player: 'CONFIG_WAIT_PLAYER' } as const;
const FIRING_PHASES = { both: 'BOTH', owner: 'OWNER', player: 'PLAYER' } as const;

function turnAndPhase({ stage, awaiting }: BattleshipView): Pick<Status, 'turn' | 'phase'> {
  const due = (awaiting.length === 1 && awaiting[0]) || 'both';
  switch (stage) {
    case 'waiting':
      return { turn: 'notready', phase: awaiting.includes('owner') ? 'NOTREADY' : 'NOTREADY_WITH_MAP' };
    case 'preparing':
      return { turn: 'notready', phase: PLACING_PHASES[due] };
    case 'playing':
      return { turn: due, phase: FIRING_PHASES[due] };
    case 'finished':
      return { turn: 'finished', phase: 'FINISHED' };
  }
}

function sideOf({ seats, ruleset, table }: BattleshipView, seat: Seat, chart: Chart): Status['player'] {
  const occupant = seats[seat];
  if (!occupant) return null;
  const shipCells = new Set(table.fleets[seat]?.flat().map((cell) => indexOf(ruleset, cell)));
  const map = rowsOf(
    ruleset,
    (cell) => MAP_VALUES[markAt(chart, cell) ?? 'unknown'] || Number(shipCells.has(indexOf(ruleset, cell))),
  );
  const fleet = { manifest: table.manifests[seat], ships: table.fleets[seat], contacts: contactsOn(chart) };
  return { name: occupant.name, message: occupant.message, map, ...fleet };
}

/** A view, as scripts get it over HTTP. */
export function statusOf(view: BattleshipView, now: number): Status {
  const { ruleset, you, history } = view;
  const charts = bySeat((seat) => chartOf(ruleset, history, seat));
  return {
    game: view.game,
    message: view.message,
    rules: view.rules,
    ruleset,
    public: view.public,
    you,
    ...turnAndPhase(view),
    round: view.round,
    winner: view.winner ?? '',
    ending: view.ending,
    next: view.next,
    owner: sideOf(view, 'owner', charts.owner),
    player: sideOf(view, 'player', charts.player),
    guests: [...view.guests],
    seq: view.seq,
    timer: view.timer,
    offer: view.offer,
    score: view.score,
    secondsLeft: view.deadline === null ? null : Math.max(0, view.deadline - now) / 1_000,
    shots:
      you === 'guest' || ruleset.fleet === 'bought' ? null : shotsDue(ruleset, charts[you], charts[opponentOf(you)]),
    reloads: view.table.reloads,
    history,
  };
}
