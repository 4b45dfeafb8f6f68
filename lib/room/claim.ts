import type { Overview } from '../protocol/room';
import { opponentOf, type Seat } from '../seat';
import { CLAIM_AWAY_MS, CLAIM_IDLE_MS } from './limits';

/** From when `seat` may stop waiting for its opponent, who has been away since `awaySince`, if at all. Null for never. */
export function claimableAt(game: Overview, seat: Seat, awaySince: number | null): number | null {
  const other = opponentOf(seat);
  if (game.tournament) return null;
  if (game.days || !game.seats.player || game.seats[other]?.computer || !game.awaiting.includes(other)) return null;
  if (game.forfeitable && game.awaiting.includes(seat)) return null;
  // A host may have been away since before there was a game to lose. That time does not count towards a win.
  const counted = game.begun && game.round === 1 ? game.since : 0;
  const away = game.public && awaySince !== null ? Math.max(awaySince, counted) + CLAIM_AWAY_MS : Infinity;
  // A long think is the clock's affair.
  const from = Math.min(away, game.clocks?.isRunning ? Infinity : game.since + CLAIM_IDLE_MS);
  return from === Infinity ? null : from;
}

/** What a claim does. Nobody wins by it in a game that has hardly begun. */
export function claimOutcome({ forfeitable, round }: Overview, seat: Seat): 'win' | 'reopen' | 'cancel' {
  if (forfeitable) return 'win';
  return seat === 'owner' && round === 0 ? 'reopen' : 'cancel';
}
