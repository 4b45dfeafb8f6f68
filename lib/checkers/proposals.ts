import type { OfferInPlay } from '../game';
import { accept, refuse, type Result } from '../refusal';
import { opponentOf, type Seat } from '../seat';
import type { CheckersEvent } from './events';
import { positionAt } from './line';
import { legalMoves } from './moves';
import { type Colour, COLOURS, otherColour } from './position';
import { countOf } from './squares';
import { type CheckersState, seatToMove } from './state';

/** Without a limit, a game against the computer could be grown until it is slow to load. */
export const MAX_TAKE_BACKS = 500;
/** With more on the board, the computer plays on in a level game. */
const PIECES_FOR_PER_DRAW = 10;

/** To just before this seat's last move. */
function takeBack(state: CheckersState, seat: Seat): Result<CheckersEvent[]> {
  const plies = seat === seatToMove(state) ? 2 : 1;
  if (plies > state.line.moves.length) return refuse('nothing_to_take_back');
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

export function propose(state: CheckersState, seat: Seat, what: OfferInPlay): Result<CheckersEvent[]> {
  if (what === 'draw') return accept([{ type: 'ended', winner: null, cause: 'agreement' }]);
  return what === 'takeback' ? takeBack(state, seat) : redo(state, seat);
}

/** It takes a draw when it is behind, or level late in the game, but never in the middle of an exchange. */
export function computerAgrees({ line, colours }: CheckersState, seat: Seat, what: OfferInPlay): boolean {
  if (what !== 'draw') return true;
  const position = positionAt(line);
  if (COLOURS.some((turn) => legalMoves({ ...position, turn })[0]?.taken)) return false;
  const worth = (colour: Colour): number => countOf(position[colour]) + countOf(position[colour] & position.kings) / 2;
  const lead = worth(otherColour(colours[seat])) - worth(colours[seat]);
  return lead < 0 || (lead === 0 && countOf(position.black | position.white) <= PIECES_FOR_PER_DRAW);
}
