import { chartOf, type Chart } from '@/lib/battleship/chart';
import type { Strike } from '@/lib/battleship/events';
import { sameCell, type Cell } from '@/lib/battleship/grid';
import { rosterOf, type RosterShip } from '@/lib/battleship/roster';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { OccupantView } from '@/lib/protocol/room';
import { opponentOf, type Seat } from '@/lib/seat';

/** One side's waters, as far as the viewer knows them. */
export interface Side {
  readonly occupant: OccupantView | null;
  readonly chart: Chart;
  readonly roster: readonly RosterShip[];
  /** What landed here in the last round. */
  readonly lastStrikes: readonly Strike[];
}

export function sideOf({ ruleset, history, table, seats }: BattleshipView, seat: Seat): Side {
  const chart = chartOf(ruleset, history, seat);
  const roster = rosterOf(ruleset, chart, table.fleets[seat]);
  return { occupant: seats[seat], chart, roster, lastStrikes: history.at(-1)?.[opponentOf(seat)] ?? [] };
}

export function shipOn({ roster }: Side, cell: Cell): RosterShip | undefined {
  return roster.find(({ cells }) => cells?.some((part) => sameCell(part, cell)));
}
