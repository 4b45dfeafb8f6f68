import type { Decision } from '../game';
import type { Random } from '../random';
import { accept, refuse, type Result } from '../refusal';
import { opponentOf, type Seat } from '../seat';
import type { BattleshipEvent } from './events';
import { newSalt } from './fair-play/commitment';
import { checkFleet, layoutRulesFor } from './fleet';
import { readMap } from './parse-map';
import type { BattleshipMove } from './requests';
import type { Ruleset } from './ruleset';
import type { BattleshipState } from './state';

export function place(
  state: BattleshipState,
  seat: Seat,
  move: Exclude<BattleshipMove, { type: 'fire' }>,
  random: Random,
): Result<Decision<BattleshipEvent>> {
  if (state.round > 0) return refuse('fleet_locked');
  const other = state.sides[opponentOf(seat)];
  if (move.type === 'copy') {
    const mayCopy = state.ruleset.fleet === 'free' && !other.isCopying && !state.sides[seat].fleet;
    return mayCopy ? accept({ events: [{ type: 'copying', seat }], answer: 'ok' }) : refuse('fleet_locked');
  }
  const placements = move.type === 'map' ? readMap(state.ruleset, move.map) : accept(move.ships);
  if (!placements.ok) return placements;
  const rules: Ruleset = state.sides[seat].isCopying
    ? { ...state.ruleset, ...layoutRulesFor(state.ruleset, other.manifest), fleet: 'fixed' }
    : state.ruleset;
  const fleet = checkFleet(rules, placements.value);
  if (!fleet.ok) return fleet;

  const arranged = move.type === 'place' && move.arranged;
  const events: BattleshipEvent[] = [{ type: 'placed', seat, ships: fleet.value, arranged, salt: newSalt(random) }];
  if (other.fleet) events.push({ type: 'began' });
  return accept({ events, answer: 'ok' });
}
