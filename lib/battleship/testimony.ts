import type { GameView } from '../game';
import { opponentOf, type Seat } from '../seat';
import type { Aim } from './arsenal/footprint';
import type { Report, Strike } from './events';
import type { Battleship } from './game';
import type { Manifest } from './manifest';

/** What one side was told of its own fire in one round. */
export interface Told {
  readonly round: number;
  readonly aims: readonly Aim[];
  readonly strikes: readonly Strike[];
}

/** All that a player was told of the other fleet, as it was first told. */
export interface Testimony {
  readonly commitment: string;
  /** How many rounds had been played when the commitment was first seen. */
  readonly sealedAfter: number;
  readonly manifest: Manifest;
  readonly told: readonly Told[];
}

export function toldIn(history: readonly Report[], seat: Seat): Told[] {
  return history.map(({ round, aims, [seat]: strikes }) => ({
    round,
    aims: aims?.[seat] ?? strikes.map(({ x, y }) => ({ weapon: 'shell', x, y })),
    strikes,
  }));
}

/** Adds what is new in a view, and never changes what was told before. Gives the same object if nothing is new. */
export function witnessed(
  kept: Testimony | undefined,
  { table, history }: GameView<Battleship>,
  seat: Seat,
): Testimony | undefined {
  const other = opponentOf(seat);
  if (kept)
    return history.length > kept.told.length
      ? { ...kept, told: [...kept.told, ...toldIn(history.slice(kept.told.length), seat)] }
      : kept;
  const commitment = table.commitments[other];
  // One that comes with the fleet itself binds nobody.
  if (!commitment || table.fleets[other]) return undefined;
  return { commitment, sealedAfter: history.length, manifest: table.manifests[other], told: toldIn(history, seat) };
}
