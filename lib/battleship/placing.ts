import type { Decision } from '../game';
import { accept, refuse, type Result } from '../refusal';
import { opponentOf, type Seat } from '../seat';
import type { BattleshipEvent, Move } from './events';
import { checkFleet } from './fleet';
import { readMap } from './map';
import type { State } from './state';

export function place(
  state: State,
  seat: Seat,
  move: Extract<Move, { type: 'place' | 'map' }>,
): Result<Decision<BattleshipEvent>> {
  if (state.round > 0) return refuse('fleet_locked');
  const placements = move.type === 'map' ? readMap(state.ruleset, move.map) : accept(move.ships);
  if (!placements.ok) return placements;
  const fleet = checkFleet(state.ruleset, placements.value);
  if (!fleet.ok) return fleet;

  const arranged = move.type === 'place' && move.arranged;
  const events: BattleshipEvent[] = [{ type: 'placed', seat, ships: fleet.value, arranged }];
  if (state.sides[opponentOf(seat)].fleet) events.push({ type: 'began' });
  return accept({ events, answer: 'ok' });
}
