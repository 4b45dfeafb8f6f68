import type { GameView } from '../../game';
import { type BySeat, opponentOf, type Seat, SEATS } from '../../seat';
import type { RoundReport, Strike } from '../events';
import type { Manifest } from '../fleet';
import type { Battleship } from '../game';
import type { Cell } from '../grid';
import type { Ruleset } from '../ruleset';
import type { Ship } from '../ship';

/** All that a player was told during a game, as it was first told. */
export interface Transcript {
  readonly ruleset: Ruleset;
  /** To the other fleet. Null if none came with the first sight of play. */
  readonly commitment: string | null;
  /** How many rounds had been played by then. */
  readonly sealedAfter: number;
  readonly manifests: BySeat<Manifest>;
  readonly ownFleet: readonly Ship[];
  readonly reports: readonly RoundReport[];
  /** By round, the cells that this browser fired at. */
  readonly fired: Readonly<Partial<Record<string, readonly Cell[]>>>;
  /** The first round that was later told differently. */
  readonly retold?: number;
}

/** The same however the fields of a strike are ordered. */
export function canonicalStrike(strike: Strike | undefined): string {
  if (!strike) return '';
  const ship = 'ship' in strike && strike.ship && [strike.ship.kind, strike.ship.ordinal];
  return JSON.stringify([
    strike.x,
    strike.y,
    strike.result,
    ship || null,
    'wreck' in strike && strike.wreck.map(({ x, y }) => [x, y]),
  ]);
}

function isSame(one: RoundReport, other: RoundReport): boolean {
  return SEATS.every((seat) => one[seat].map(canonicalStrike).join() === other[seat].map(canonicalStrike).join());
}

/** Adds what is new in a view of play, and never changes what was told before. Gives the same object if nothing is new. */
export function extendTranscript(
  kept: Transcript | undefined,
  { ruleset, table, history }: GameView<Battleship>,
  seat: Seat,
): Transcript | undefined {
  const other = opponentOf(seat);
  if (!kept) {
    // A commitment that comes with the fleet itself binds nobody.
    if (table.fleets[other]) return undefined;
    const { manifests, commitments, fleets } = table;
    return {
      ruleset,
      commitment: commitments[other],
      sealedAfter: history.length,
      manifests,
      ownFleet: fleets[seat] ?? [],
      reports: history,
      fired: {},
    };
  }
  // A shorter history is no lie: another tab may be ahead of this one.
  const retold = kept.retold ?? kept.reports.find((report, index) => !isSame(report, history[index] ?? report))?.round;
  if (retold === kept.retold && history.length <= kept.reports.length) return kept;
  return {
    ...kept,
    reports: [...kept.reports, ...history.slice(kept.reports.length)],
    ...(retold !== undefined && { retold }),
  };
}
