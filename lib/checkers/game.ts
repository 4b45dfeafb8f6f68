import type { Game, GameView, Progress } from '../game';
import { SEATS } from '../seat';
import {
  type CheckersEvent,
  checkersEventSchema,
  type CheckersMove,
  checkersMoveSchema,
  type CheckersReport,
  type CheckersRules,
  checkersRulesSchema,
  type CheckersTable,
} from './events';
import { fenOf } from './fen';
import { CHECKERS_LEVELS } from './levels';
import { decideMove } from './playing';
import { computerAgrees, propose } from './proposals';
import { applyToCheckers, type CheckersState, roundOf, seatToMove, startCheckers } from './state';
import { checkersTallies } from './statistics';

export interface Checkers {
  ruleset: CheckersRules;
  state: CheckersState;
  move: CheckersMove;
  event: CheckersEvent;
  table: CheckersTable;
  report: CheckersReport;
}

function progress(state: CheckersState): Progress {
  const { isFull, end } = state;
  return {
    round: roundOf(state),
    awaiting: isFull && !end ? [seatToMove(state)] : [],
    outcome: end && { winner: end.winner, ending: end.winner ? 'blocked' : 'draw' },
  };
}

/** Nothing is secret. */
function view({ ruleset, colours, line, undone, end, history }: CheckersState): GameView<Checkers> {
  const moves = line.moves.map(({ path }) => path);
  return {
    ruleset,
    table: { colours, start: fenOf(line.start), moves, undone: undone.length, cause: end?.cause ?? null },
    history,
  };
}

export const checkers: Game<Checkers> = {
  rulesetSchema: checkersRulesSchema,
  moveSchema: checkersMoveSchema,
  eventSchema: checkersEventSchema,
  levels: CHECKERS_LEVELS,
  start: startCheckers,
  decide: decideMove,
  apply: applyToCheckers,
  onSeatsFilled: (state) => ({ ...state, isFull: true }),
  onSeatVacated: (state) => ({ ...state, isFull: false }),
  forcedMove: () => null,
  isForfeitable: ({ history }) =>
    SEATS.every((one) => history.some(({ type, seat }) => type === 'moved' && seat === one)),
  eventsOfOffer: propose,
  computerAgrees,
  progress,
  view,
  tallies: checkersTallies,
  // A person can refuse a take-back, and the computer never does.
  countsInStats: ({ ruleset, history }, isAgainstComputer) =>
    ruleset.fen === undefined && !(isAgainstComputer && history.some(({ type }) => type === 'tookBack')),
  reviewSteps: ({ line: { moves } }) => moves.length && moves.length + 1,
  botStatsQuery: () => null,
};
