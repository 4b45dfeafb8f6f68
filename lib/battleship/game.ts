import type { Game, GameView, Progress } from '../game';
import { refuse } from '../refusal';
import { bySeat, type Viewer } from '../seat';
import { type BattleshipEvent, eventSchema, type Move, moveSchema, type Report, type Table } from './events';
import { fire, fireAtRandom } from './firing';
import { LEVELS } from './limits';
import { manifestOf } from './manifest';
import { place } from './placing';
import { type Ruleset, rulesetSchema } from './ruleset';
import { apply, awaitedIn, start, type State, vacate } from './state';
import { placementsQuery, tallies } from './statistics';

export interface Battleship {
  ruleset: Ruleset;
  state: State;
  move: Move;
  event: BattleshipEvent;
  table: Table;
  report: Report;
}

function progress(state: State): Progress {
  return { round: state.round, awaiting: awaitedIn(state), outcome: state.outcome };
}

function view({ ruleset, sides, round, history }: State, viewer: Viewer, finished: boolean): GameView<Battleship> {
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
  fill: (state) => state,
  vacate,
  forcedMove: fireAtRandom,
  isForfeitable: () => true,
  propose: () => refuse('not_in_this_game'),
  computerAgrees: () => false,
  progress,
  view,
  tallies,
  isRated: ({ ruleset }) => ruleset.fleet !== 'free',
  reviewSteps: ({ ruleset, history }) => (ruleset.fleet === 'bought' ? 0 : history.length),
  studies: (ruleset, level) => (level === 'admiral' && ruleset.fleet === 'fixed' ? placementsQuery(ruleset) : null),
};
