import type { Decision } from '../game';
import { accept, refuse, type Result } from '../refusal';
import type { Seat } from '../seat';
import type { CheckersEvent, CheckersMove } from './events';
import { endOf, positionAt } from './line';
import { checkMove, type LegalMove } from './moves';
import { type CheckersState, roundOf, seatOf, seatToMove } from './state';
import { advanced } from './undo';

/** A move, and the end of the game if it brings one. */
function eventsOfMove(state: CheckersState, move: LegalMove): CheckersEvent[] {
  const moved: CheckersEvent = { type: 'moved', seat: seatToMove(state), path: move.path };
  const end = endOf(advanced(state, move).line);
  return end
    ? [moved, { type: 'ended', winner: end.winner && seatOf(state.colours, end.winner), cause: end.by }]
    : [moved];
}

export function decideMove(
  state: CheckersState,
  seat: Seat,
  { round, path }: CheckersMove,
): Result<Decision<CheckersEvent>> {
  if (!state.isFull) return refuse('no_opponent');
  if (round !== undefined && round !== roundOf(state)) return refuse('wrong_round', { round, current: roundOf(state) });
  if (seat !== seatToMove(state)) return refuse('not_your_turn');
  const move = checkMove(positionAt(state.line), path);
  if (!move.ok) return move;
  const events = eventsOfMove(state, move.value);
  const [, last] = events;
  return accept({ events, answer: last?.type === 'ended' ? (last.winner ? 'win' : 'draw') : 'ok' });
}
