import { z } from 'zod';
import type { Game, GameView, OfferInPlay, Progress } from '../game';
import { LEVELS } from '../levels';
import { accept, type RefusalStatuses, refuse, type Result } from '../refusal';
import { opponentOf, type Seat, SEATS } from '../seat';
import { drawBallot } from './ballots';
import {
  type CheckersEvent,
  checkersEventSchema,
  type CheckersReport,
  type CheckersRules,
  type CheckersTable,
  storedRulesSchema,
} from './events';
import { fenOf } from './fen';
import { positionAt } from './line';
import { legalMoves, MAX_PATH_LENGTH } from './moves';
import { type Colour, COLOURS, otherColour } from './position';
import { countOf } from './squares';
import {
  applyToCheckers,
  type CheckersMove,
  type CheckersState,
  decideMove,
  pliesByLot,
  roundOf,
  seatToMove,
  startCheckers,
} from './state';
import { checkersTallies } from './statistics';
import { VARIANTS } from './variants';

/** Without a limit, a game against the computer could be grown until it is slow to load. */
const MAX_TAKE_BACKS = 500;
/** With more on the board, the computer plays on in a level game. */
const PIECES_FOR_A_DRAW = 10;

/** To just before this seat's last move. */
function takeBack(state: CheckersState, seat: Seat): Result<CheckersEvent[]> {
  const plies = seat === seatToMove(state) ? 2 : 1;
  if (plies > state.line.moves.length - pliesByLot(state.ruleset)) return refuse('nothing_to_take_back');
  if (state.history.filter(({ type }) => type === 'tookBack').length >= MAX_TAKE_BACKS) {
    return refuse('too_many_offers', { most: MAX_TAKE_BACKS });
  }
  return accept([{ type: 'tookBack', seat, plies }]);
}

/** This seat's move again, and the reply to it. Neither ended the game, or it could not have been taken back. */
function redo(state: CheckersState, seat: Seat): Result<CheckersEvent[]> {
  if (seat !== seatToMove(state) || state.undone.length === 0) return refuse('nothing_to_redo');
  return accept(
    state.undone
      .slice(0, 2)
      .map(({ path }, ply) => ({ type: 'moved', seat: ply === 0 ? seat : opponentOf(seat), path })),
  );
}

function eventsOfOffer(state: CheckersState, seat: Seat, what: OfferInPlay): Result<CheckersEvent[]> {
  if (what === 'draw') return accept([{ type: 'ended', winner: null, cause: 'agreement' }]);
  return what === 'takeback' ? takeBack(state, seat) : redo(state, seat);
}

/** It takes a draw when it is behind, or level late in the game, but never in the middle of an exchange. */
function computerAgrees({ line, colours }: CheckersState, seat: Seat, what: OfferInPlay): boolean {
  if (what !== 'draw') return true;
  const position = positionAt(line);
  if (COLOURS.some((turn) => legalMoves({ ...position, turn })[0]?.taken)) return false;
  const crown = VARIANTS[position.variant].kingsFly ? 2 : 0.5;
  const worth = (colour: Colour): number =>
    countOf(position[colour]) + crown * countOf(position[colour] & position.kings);
  const lead = worth(otherColour(colours[seat])) - worth(colours[seat]);
  return lead < 0 || (lead === 0 && countOf(position.black | position.white) <= PIECES_FOR_A_DRAW);
}

export const checkersMoveSchema = z.object({
  round: z.int().optional(),
  path: z.array(z.int()).min(2).max(MAX_PATH_LENGTH).readonly(),
});

export interface Checkers {
  ruleset: CheckersRules;
  state: CheckersState;
  move: CheckersMove;
  event: CheckersEvent;
  table: CheckersTable;
  report: CheckersReport;
  ending: 'blocked';
}

const REFUSALS: RefusalStatuses = {
  no_such_square: 400,
  no_piece: 400,
  illegal_move: 400,
  must_capture: 400,
  must_take_most: 400,
  light_square: 400,
  capture_unfinished: 400,
  ambiguous_move: 400,
  fen_malformed: 400,
  fen_malformed_lettered: 400,
  fen_square_twice: 400,
  fen_uncrowned: 400,
  fen_empty: 400,
  fen_finished: 400,
  nothing_to_take_back: 403,
  nothing_to_redo: 403,
};

function progress(state: CheckersState): Progress<'blocked'> {
  const { isFull, end } = state;
  return {
    round: roundOf(state),
    awaiting: isFull && !end ? [seatToMove(state)] : [],
    outcome: end && { winner: end.winner, ending: end.winner ? 'blocked' : 'draw' },
  };
}

function haveBothMoved({ history }: CheckersState): boolean {
  return SEATS.every((one) => history.some(({ type, seat }) => type === 'moved' && seat === one));
}

/** Nothing is secret. A ballot is shown once both players are there. */
function view({ ruleset, colours, line, undone, end, history, isFull }: CheckersState): GameView<Checkers> {
  const moves = isFull ? line.moves.map(({ path }) => path) : [];
  return {
    ruleset,
    table: {
      colours,
      start: fenOf(line.start),
      ...(ruleset.variant && { variant: ruleset.variant }),
      moves,
      undone: undone.length,
      cause: end?.cause ?? null,
    },
    history,
  };
}

export const checkers: Game<Checkers> = {
  stored: { ruleset: storedRulesSchema, event: checkersEventSchema },
  moveSchema: checkersMoveSchema,
  endings: ['blocked'],
  refusals: REFUSALS,
  drawLots: (ruleset, random) => (ruleset.ballot ? { ...ruleset, opening: drawBallot(random) } : ruleset),
  start: startCheckers,
  decide: decideMove,
  apply: applyToCheckers,
  onSeatsFilled: (state) => ({ ...state, isFull: true }),
  onSeatVacated: (state) => ({ ...state, isFull: false }),
  forcedMove: () => null,
  isForfeitable: haveBothMoved,
  eventsOfOffer,
  levels: LEVELS,
  computerAgrees,
  progress,
  view,
  tallies: checkersTallies,
  // A person can refuse a take-back, and the computer never does.
  countsInStats: ({ ruleset, history }, isAgainstComputer) =>
    ruleset.fen === undefined && !(isAgainstComputer && history.some(({ type }) => type === 'tookBack')),
  reviewSteps: ({ line: { moves } }) => moves.length && moves.length + 1,
  pools: Object.values(VARIANTS).map(({ rules }) => rules),
  poolOf: ({ variant = 'english' }) => VARIANTS[variant].rules,
  haveBothMoved,
  movesBy({ ruleset, line, colours }, seat) {
    const first = pliesByLot(ruleset);
    return Math.floor((line.moves.length - first + Number(positionAt(line, first).turn === colours[seat])) / 2);
  },
  botStatsQuery: () => null,
};
