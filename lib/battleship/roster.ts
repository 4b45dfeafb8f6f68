import { type Chart, markAt } from './chart';
import { kindIn, manifestOf } from './fleet';
import type { Cell } from './grid';
import type { LayoutRules } from './ruleset';
import { covers, type Ship, type ShipKind, sizeOf } from './ship';
import { nameShips, type ShipName } from './ship-names';

/** `afloat` is all that can be said of a hidden ship, which may or may not have been hit. */
type ShipState = 'safe' | 'hit' | 'sunk' | 'afloat';

export interface RosterShip extends ShipName {
  readonly kind: ShipKind;
  readonly state: ShipState;
  /** Null while it is hidden. */
  readonly cells: Ship | null;
  /** The hits that named it. */
  readonly hits: Ship;
}

function without(kinds: readonly ShipKind[], gone: readonly ShipKind[]): ShipKind[] {
  const left = [...kinds];
  for (const kind of gone) left.splice(left.indexOf(kind), 1);
  return left;
}

export function kindsAfloat(rules: LayoutRules, chart: Chart): ShipKind[] {
  return without(
    manifestOf(rules),
    chart.wrecks.map((wreck) => kindIn(rules, wreck)),
  );
}

/** One side's ships by name, largest first. `fleet` is null for a viewer who may not see it. */
export function rosterOf(rules: LayoutRules, chart: Chart, fleet: readonly Ship[] | null): RosterShip[] {
  type Unnamed = Omit<RosterShip, keyof ShipName>;
  const has = (ship: Ship, mark: 'hit' | 'sunk'): boolean => ship.some((cell) => markAt(chart, cell) === mark);
  const seen = [...chart.wrecks, ...(fleet ?? []).filter((cells) => !has(cells, 'sunk'))].map((cells): Unnamed => {
    const state = (['sunk', 'hit'] as const).find((mark) => has(cells, mark)) ?? 'safe';
    return { kind: kindIn(rules, cells), state, cells, hits: [] };
  });
  const named = chart.identified.map(({ kind, hits }): Unnamed => {
    const ship = seen.find(({ cells }) => hits.some((hit) => cells && covers(cells, hit)));
    return { kind, state: 'hit', cells: null, ...ship, hits };
  });
  const known = [...named, ...seen.filter(({ cells }) => !named.some((ship) => ship.cells === cells))];
  const hidden = without(
    manifestOf(rules),
    known.map(({ kind }) => kind),
  ).map((kind): Unnamed => ({ kind, state: 'afloat', cells: null, hits: [] }));
  const place = ({ kind }: Unnamed): number => manifestOf(rules).indexOf(kind);
  return nameShips([...known, ...hidden]).sort((a, b) => sizeOf(b.kind) - sizeOf(a.kind) || place(a) - place(b));
}

/** The ship that is known to lie on this cell. */
export function shipAmong(roster: readonly RosterShip[], cell: Cell): RosterShip | undefined {
  return roster.find(({ cells, hits }) => covers(cells ?? hits, cell));
}
