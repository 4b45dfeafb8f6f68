import type { GameView } from '../game';
import { opponentOf, type Seat } from '../seat';
import { blankChart, plot } from './chart';
import { commitmentTo, sealedText } from './commitment';
import type { Strike } from './events';
import { checkFleet } from './fleet';
import type { Battleship } from './game';
import { cellName, range } from './grid';
import { layoutRulesFor, type Manifest } from './manifest';
import { findHull } from './pose';
import type { LayoutRules, Ruleset } from './ruleset';
import { kindOf, placementOf, type Ship } from './ship';
import { resultsOf } from './strikes';
import { type Testimony, type Told, toldIn } from './testimony';

export type Audit =
  | { readonly is: 'verified' | 'hidden' | 'commitment' | 'illegal' }
  | { readonly is: 'result'; readonly round: number; readonly cell: string };

function gistOf(strike: Strike | undefined): string {
  if (!strike) return '';
  const ship = 'ship' in strike && strike.ship && [strike.ship.kind, strike.ship.ordinal];
  return JSON.stringify([
    cellName(strike),
    strike.result,
    ship || null,
    'wreck' in strike && strike.wreck.map(cellName),
  ]);
}

function isLegal(ruleset: Ruleset, manifest: Manifest, fleet: readonly Ship[]): boolean {
  const poses = fleet.flatMap((ship) => (ruleset.fleet === 'bought' ? findHull(ship) : placementOf(ship)) ?? []);
  const checked = checkFleet(ruleset, poses);
  const kinds = (ships: Manifest): string => ships.toSorted().join();
  return (
    checked.ok &&
    sealedText(checked.value, '') === sealedText(fleet, '') &&
    kinds(poses.map(kindOf)) === kinds(manifest)
  );
}

function falseResultIn(
  told: readonly Told[],
  rules: LayoutRules & Pick<Ruleset, 'namesHits'>,
  fleet: readonly Ship[],
): Audit | undefined {
  let chart = blankChart(rules);
  for (const { round, aims, strikes } of told) {
    const truth = resultsOf(rules, { fleet, chart }, aims);
    const at = range(Math.max(truth.length, strikes.length)).find(
      (index) => gistOf(truth[index]) !== gistOf(strikes[index]),
    );
    const cell = at !== undefined && (strikes[at] ?? truth[at]);
    if (cell) return { is: 'result', round, cell: cellName(cell) };
    chart = plot(chart, truth, rules.spacing);
  }
  return undefined;
}

/** Holds the fleet that a finished game reveals against what was kept while it was played. */
export function audit(
  { commitment, manifest, told }: Testimony,
  { ruleset, table, history }: GameView<Battleship>,
  seat: Seat,
): Audit {
  const [fleet, salt] = [table.fleets[opponentOf(seat)], table.salts[opponentOf(seat)]];
  if (!fleet || !salt) return { is: 'hidden' };
  if (commitmentTo(fleet, salt) !== commitment) return { is: 'commitment' };
  if (!isLegal(ruleset, manifest, fleet)) return { is: 'illegal' };
  const rules = { ...layoutRulesFor(ruleset, manifest), namesHits: ruleset.namesHits };
  return falseResultIn(told, rules, fleet) ?? falseResultIn(toldIn(history, seat), rules, fleet) ?? { is: 'verified' };
}
