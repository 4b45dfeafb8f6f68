import type { Game, GameView, Progress } from '../game';
import { bySeat, SEATS, type Viewer } from '../seat';
import { eventSchema, moveSchema, type BattleshipEvent, type Move, type Report, type Table } from './events';
import { fire, fireAtRandom } from './firing';
import { LEVELS } from './limits';
import { place } from './placing';
import { rulesetSchema, type Ruleset } from './ruleset';
import { apply, start, vacate, type State } from './state';
import { placementsQuery, tallies } from './statistics';

export interface Battleship {
  ruleset: Ruleset;
  state: State;
  move: Move;
  event: BattleshipEvent;
  table: Table;
  report: Report;
}

function progress({ round, sides, outcome }: State): Progress {
  const awaiting = outcome ? [] : SEATS.filter((seat) => !(round === 0 ? sides[seat].fleet : sides[seat].orders));
  return { round, awaiting, outcome };
}

function view({ ruleset, sides, history }: State, viewer: Viewer, finished: boolean): GameView<Battleship> {
  const fleets = bySeat((seat) => (finished || seat === viewer ? sides[seat].fleet : null));
  const orders = viewer === 'guest' ? null : sides[viewer].orders;
  return { ruleset, table: { fleets, orders }, history };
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
  studies: (ruleset, level) => (level === 'admiral' ? placementsQuery(ruleset) : null),
};
