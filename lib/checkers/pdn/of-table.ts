import type { BySeat, Seat } from '../../seat';
import type { CheckersTable } from '../events';
import type { Colour } from '../position';
import { lineOn, seatOf } from '../state';
import { dateOf, type GameRecord, recordOf, resultOf } from './record';

/** A room's game, as far as a record needs it. */
interface Played {
  readonly table: CheckersTable;
  readonly seats: BySeat<{ readonly name: string } | null>;
  readonly winner: Seat | null;
  readonly ending: string | null;
  readonly since: number;
}

export function recordOfView({ table, seats, winner, ending, since }: Played, isUtc = false): GameRecord {
  const nameOf = (colour: Colour): string => seats[seatOf(table.colours, colour)]?.name ?? '?';
  const result = resultOf(winner ? table.colours[winner] : ending === 'draw' ? null : undefined);
  return recordOf(lineOn(table), { black: nameOf('black'), white: nameOf('white') }, result, dateOf(since, isUtc));
}
