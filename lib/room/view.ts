import type { GameTypes, GameView } from '../game';
import type { OccupantView, Overview } from '../protocol/room';
import type { Viewer } from '../seat';
import type { Occupant } from './events';
import { gameOf, progressOf, stageOf, type Room } from './room';

/** Everything that one viewer may know of a game. */
export interface RoomView<T extends GameTypes = GameTypes> extends Omit<Overview, 'ruleset'>, GameView<T> {
  readonly seq: number;
  readonly you: Viewer;
}

function occupantView(occupant: Occupant | null): OccupantView | null {
  if (!occupant) return null;
  if (occupant.type === 'person') return { name: occupant.name, message: occupant.message, computer: null };
  const { level } = occupant;
  return { name: level.charAt(0).toUpperCase() + level.slice(1), message: '', computer: level };
}

/** What anyone who has the game's address may know. */
export function overviewOf(room: Room): Overview {
  const { round, awaiting, outcome } = progressOf(room);
  const seats = { owner: occupantView(room.seats.owner), player: occupantView(room.seats.player) };
  return {
    game: room.id,
    kind: room.kind,
    rules: room.rules,
    ruleset: room.ruleset,
    public: room.public,
    owner: seats.owner?.name ?? '',
    message: room.greeting,
    seats,
    stage: stageOf(room),
    round,
    awaiting: [...awaiting],
    winner: outcome?.winner ?? null,
    ending: outcome?.ending ?? null,
  };
}

export function viewOf(room: Room, viewer: Viewer): RoomView {
  const overview = overviewOf(room);
  const gameView = gameOf(room).view(room.state, viewer, overview.stage === 'finished');
  return { ...overview, ...gameView, seq: room.seq, you: viewer };
}
