import type { Game, GameView, Progress } from '../game';
import { bySeat, type Viewer } from '../seat';
import { eventSchema, moveSchema, type BattleshipEvent, type Move, type Report, type Table } from './events';
import { fire, fireAtRandom } from './firing';
import { LEVELS } from './limits';
import { manifestOf } from './manifest';
import { place } from './placing';
import { rulesetSchema, type Ruleset } from './ruleset';
import { apply, awaitedIn, start, vacate, type State } from './state';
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
  return { ruleset, table: { fleets, manifests, orders: own?.orders ?? null, reloads: own?.reloads ?? [] }, history };
}

export const battleship: Game<Battleship> = {
  rulesetSchema,
  moveSchema,
  eventSchema,
  levels: LEVELS,
  start,
  decide: (state, seat, move) => (move.type === 'fire' ? fire(state, seat, move) : place(state, seat, move)),
  apply,
  vacate,
  forcedMove: fireAtRandom,
  progress,
  view,
  tallies,
  studies: (ruleset, level) => (level === 'admiral' && ruleset.fleet === 'fixed' ? placementsQuery(ruleset) : null),
};
