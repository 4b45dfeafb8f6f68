import type { Game, GameView, Progress } from '../game';
import { refuse } from '../refusal';
import { bySeat, type Viewer } from '../seat';
import {
  type BattleshipEvent,
  eventSchema,
  type BattleshipMove,
  moveSchema,
  type RoundReport,
  type BattleshipTable,
} from './events';
import { fire, fireAtRandom } from './firing';
import { LEVELS } from './limits';
import { manifestOf } from './manifest';
import { place } from './placing';
import { type Ruleset, rulesetSchema } from './ruleset';
import { apply, awaitedIn, start, type BattleshipState, vacate } from './state';
import { placementsQuery, tallies } from './statistics';

export interface Battleship {
  ruleset: Ruleset;
  state: BattleshipState;
  move: BattleshipMove;
  event: BattleshipEvent;
  table: BattleshipTable;
  report: RoundReport;
}

function progress(state: BattleshipState): Progress {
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
  rulesetSchema,
  moveSchema,
  eventSchema,
  levels: LEVELS,
  start,
  decide: (state, seat, move, random) =>
    move.type === 'fire' ? fire(state, seat, move) : place(state, seat, move, random),
  apply,
  onSeatsFilled: (state) => state,
  onSeatVacated: vacate,
  forcedMove: fireAtRandom,
  isForfeitable: () => true,
  eventsOfOffer: () => refuse('not_in_this_game'),
  computerAgrees: () => false,
  progress,
  view,
  tallies,
  countsInStats: ({ ruleset }) => ruleset.fleet !== 'free',
  reviewSteps: ({ ruleset, history }) => (ruleset.fleet === 'bought' ? 0 : history.length),
  botStatsQuery: (ruleset, level) =>
    level === 'admiral' && ruleset.fleet === 'fixed' ? placementsQuery(ruleset) : null,
};
