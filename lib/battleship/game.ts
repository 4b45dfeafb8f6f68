import type { Game, GameView, Progress } from '../game';
import { type RefusalStatuses, refuse } from '../refusal';
import { bySeat, SEATS, type Viewer } from '../seat';
import {
  type BattleshipEvent,
  type BattleshipTable,
  eventSchema,
  type RoundReport,
  storedRulesetSchema,
} from './events';
import { fire, fireAtRandom } from './firing';
import { manifestOf } from './fleet';
import { cellName } from './grid';
import { setupOf } from './hiding-places';
import { place } from './placing';
import { type BattleshipMove, moveSchema } from './requests';
import { type RoundOdds, shotScoresOf } from './review/scores';
import { type Ruleset, SOLO } from './ruleset';
import { hasFiredIn, shotsBy } from './shots';
import { apply, awaitedIn, type BattleshipState, start, vacate } from './state';
import { placementsQuery, tallies } from './statistics';
import { MAIN_LEVELS } from '../levels';

export interface Battleship {
  ruleset: Ruleset;
  state: BattleshipState;
  move: BattleshipMove;
  event: BattleshipEvent;
  table: BattleshipTable;
  report: RoundReport;
  ending: 'sunk';
}

const REFUSALS: RefusalStatuses = {
  rules_impossible: 400,
  rules_trivial: 400,
  rules_undecided: 400,
  off_board: 400,
  known_cell: 400,
  wrong_shot_count: 400,
  repeated_cell: 400,
  shells_only: 400,
  no_orders: 400,
  no_such_ship: 400,
  none_loaded: 400,
  ship_sunk: 400,
  ship_reloading: 400,
  ship_ordered_twice: 400,
  wrong_weapon: 400,
  no_direction: 400,
  known_footprint: 400,
  no_room: 400,
  no_fixed_fleet: 400,
  not_huntable: 400,
  fleet_locked: 403,
  already_fired: 403,
  all_reloading: 403,
  fleet_mismatch: 406,
  hulls_needed: 406,
  hulls_unwanted: 406,
  no_such_hull: 406,
  ship_count: 406,
  ship_too_long: 406,
  too_many_cells: 406,
  over_budget: 406,
  ship_off_board: 406,
  ships_overlap: 406,
  ships_touch: 406,
  map_wrong_size: 406,
  map_not_a_fleet: 406,
  map_ambiguous: 406,
};

const POOLS = { fixed: 'battleship', bought: 'arsenal', free: null } as const;

function progress(state: BattleshipState): Progress<'sunk'> {
  return { round: state.round, awaiting: awaitedIn(state), outcome: state.outcome };
}

function view(
  { ruleset, sides, round, history }: BattleshipState,
  viewer: Viewer,
  finished: boolean,
): GameView<Battleship> {
  const own = viewer === 'guest' ? null : sides[viewer];
  const fleets = bySeat((seat) => (finished || seat === viewer ? sides[seat].fleet : null));
  const manifests = bySeat((seat) =>
    round > 0 || fleets[seat] || own?.isCopying ? sides[seat].manifest : manifestOf(ruleset),
  );
  const commitments = bySeat((seat) => (round > 0 && sides[seat].seal?.commitment) || null);
  const salts = bySeat((seat) => (finished && sides[seat].seal?.salt) || null);
  return {
    ruleset,
    table: { fleets, manifests, commitments, salts, orders: own?.orders ?? null, reloads: own?.reloads ?? [] },
    history,
  };
}

export const battleship: Game<Battleship> = {
  stored: { ruleset: storedRulesetSchema, event: eventSchema },
  moveSchema,
  endings: ['sunk'],
  refusals: REFUSALS,
  start,
  decide: (state, seat, move, random) =>
    move.type === 'fire' ? fire(state, seat, move) : place(state, seat, move, random),
  apply,
  onSeatsFilled: (state) => state,
  onSeatVacated: vacate,
  forcedMove: fireAtRandom,
  isForfeitable: () => true,
  eventsOfOffer: () => refuse('not_in_this_game'),
  levels: MAIN_LEVELS,
  computerAgrees: () => false,
  progress,
  view,
  tallies,
  countsInStats: ({ ruleset }) => ruleset.fleet !== 'free' && ruleset.turns !== SOLO,
  reviewSteps: ({ ruleset, history }) => (ruleset.fleet === 'bought' ? 0 : history.length),
  pools: [POOLS.fixed, POOLS.bought],
  poolOf: ({ fleet }) => POOLS[fleet],
  haveBothMoved: ({ history }) => SEATS.every((seat) => history.some((report) => hasFiredIn(report, seat))),
  movesBy: ({ history, sides }, seat) =>
    history.filter((report) => hasFiredIn(report, seat)).length + Number(Boolean(sides[seat].orders)),
  accuracyOf: ({ ruleset, history }, findings, seat) =>
    shotScoresOf(ruleset, history, findings as RoundOdds[], seat).accuracy,
  setupOf,
  placesTried: ({ history }) => shotsBy(history, 'owner').map(cellName),
  botStatsQuery: (ruleset, level) =>
    level === 'admiral' && ruleset.fleet === 'fixed' ? placementsQuery(ruleset) : null,
};
