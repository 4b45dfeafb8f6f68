import type { Aim } from '@/lib/battleship/arsenal/weapons';
import { type Chart, chartOf } from '@/lib/battleship/chart';
import type { Strike } from '@/lib/battleship/events';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import type { Battleship } from '@/lib/battleship/game';
import { rosterOf, type RosterShip } from '@/lib/battleship/roster';
import { hasFiredIn } from '@/lib/battleship/shots';
import type { OccupantView, Replay } from '@/lib/protocol/room';
import { opponentOf, type Seat } from '@/lib/seat';

/** One side's waters, as far as the viewer knows them. */
export interface SideView {
  readonly occupant: OccupantView | null;
  /** Whether the viewer plays this side. */
  readonly isOwn: boolean;
  readonly chart: Chart;
  readonly roster: readonly RosterShip[];
  /** What the latest fire into these waters did, and with bought fleets how it was aimed. */
  readonly lastStrikes: readonly Strike[];
  readonly lastAims: readonly Aim[];
}

export function sideOf({ ruleset, history, table, seats }: Replay<Battleship>, seat: Seat, isOwn = false): SideView {
  const chart = chartOf(ruleset, history, seat);
  const firer = opponentOf(seat);
  const last = history.findLast((report) => hasFiredIn(report, firer));
  return {
    occupant: seats[seat],
    isOwn,
    chart,
    roster: rosterOf(layoutRulesFor(ruleset, table.manifests[seat]), chart, table.fleets[seat]),
    lastStrikes: last?.[firer] ?? [],
    lastAims: last?.aims?.[firer] ?? [],
  };
}
