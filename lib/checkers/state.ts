import type { Decision } from '../game';
import { accept, refuse, type Result, unwrapOrThrow } from '../refusal';
import type { BySeat, Seat } from '../seat';
import type { Cause, CheckersEvent, CheckersReport, CheckersRules, CheckersTable } from './events';
import { readFen } from './fen';
import { endOf } from './endings';
import { advanced, type Line, lineOf, positionAt, rewound, type Undoable } from './line';
import { checkMove, type LegalMove, type Path } from './moves';
import { type Colour, otherColour, startOf } from './position';

export interface CheckersMove {
  readonly round?: number | undefined;
  readonly path: Path;
}

export interface CheckersState extends Undoable {
  readonly ruleset: CheckersRules;
  readonly colours: BySeat<Colour>;
  readonly isFull: boolean;

  readonly history: readonly CheckersReport[];
  readonly end: { readonly winner: Seat | null; readonly cause: Cause } | null;
}

export function startCheckers(ruleset: CheckersRules, rematches: number): CheckersState {
  const { side, fen, variant = 'english', opening = [] } = ruleset;
  const owner = rematches % 2 === 0 ? side : otherColour(side);
  const line = unwrapOrThrow(lineOf(fen ? unwrapOrThrow(readFen(fen, variant)) : startOf(variant), opening));
  return {
    ruleset,
    colours: { owner, player: otherColour(owner) },
    isFull: false,
    line,
    undone: [],
    history: [],
    end: null,
  };
}

/** The plies at the start of the line that neither side chose. */
export function pliesByLot({ opening }: CheckersRules): number {
  return opening?.length ?? 0;
}

export function seatOf(colours: BySeat<Colour>, colour: Colour): Seat {
  return colours.owner === colour ? 'owner' : 'player';
}

export function seatToMove({ colours, line }: CheckersState): Seat {
  return seatOf(colours, positionAt(line).turn);
}

export function roundOf({ isFull, history, end }: CheckersState): number {
  if (!isFull) return 0;
  return history.length + Number(!end || end.cause === 'agreement');
}

export function applyToCheckers(state: CheckersState, event: CheckersEvent): CheckersState {
  if (event.type === 'ended') return { ...state, end: { winner: event.winner, cause: event.cause } };
  const history = [...state.history, { round: roundOf(state), ...event }];
  if (event.type === 'tookBack') return { ...state, history, ...rewound(state, state.line.moves.length - event.plies) };
  return { ...state, history, ...advanced(state, unwrapOrThrow(checkMove(positionAt(state.line), event.path))) };
}

/** The line that a view's table stands for. */
export function lineOn({ start, variant, moves }: Pick<CheckersTable, 'start' | 'variant' | 'moves'>): Line {
  return unwrapOrThrow(lineOf(unwrapOrThrow(readFen(start, variant)), moves));
}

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
