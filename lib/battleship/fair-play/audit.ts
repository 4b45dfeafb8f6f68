import { range } from '../../arrays';
import type { GameView } from '../../game';
import { opponentOf, type Seat } from '../../seat';
import { blankChart, plot } from '../chart';
import { checkFleet, layoutRulesFor, type Manifest } from '../fleet';
import type { Battleship } from '../game';
import { type Cell, cellName } from '../grid';
import type { Ruleset } from '../ruleset';
import { findHull, kindOf, type Ship, straightPoseOf } from '../ship';
import { aimsIn, firersUnder, resultsOf } from '../shots';
import { commitmentTo, sealedText } from './commitment';
import { canonicalStrike, type Transcript } from './transcript';

export type Audit =
  | { readonly is: 'verified' | 'unsealed' | 'hidden' | 'commitment' | 'illegal' | 'ending' }
  | { readonly is: 'retold' | 'moved'; readonly round: number }
  | { readonly is: 'result'; readonly round: number; readonly cell: string };

interface Ended extends Pick<GameView<Battleship>, 'table'> {
  readonly winner: Seat | null;
  readonly ending: string | null;
}

function isLegal(ruleset: Ruleset, manifest: Manifest, fleet: readonly Ship[]): boolean {
  if (!fleet.flat().every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))) return false;
  const poses = fleet.flatMap((ship) => (ruleset.fleet === 'bought' ? findHull(ship) : straightPoseOf(ship)) ?? []);
  const checked = checkFleet(ruleset, poses);
  const kinds = (ships: Manifest): string => ships.toSorted().join();
  return (
    checked.ok &&
    sealedText(checked.value, '') === sealedText(fleet, '') &&
    kinds(poses.map(kindOf)) === kinds(manifest)
  );
}

/** Plays the fire at one fleet again. Gives the first false result, or else whether the whole fleet went down. */
function replayed({ ruleset, manifests, reports }: Transcript, seat: Seat, fleet: readonly Ship[]): Audit | boolean {
  const rules = { ...layoutRulesFor(ruleset, manifests[seat]), namesHits: ruleset.namesHits };
  let chart = blankChart(rules);
  for (const report of reports) {
    const [told, truth] = [
      report[opponentOf(seat)],
      resultsOf(rules, { fleet, chart }, aimsIn(report, opponentOf(seat))),
    ];
    const at = range(Math.max(truth.length, told.length)).find(
      (index) => canonicalStrike(truth[index]) !== canonicalStrike(told[index]),
    );
    const cell = at !== undefined && (told[at] ?? truth[at]);
    if (cell) return { is: 'result', round: report.round, cell: cellName(cell) };
    chart = plot(chart, truth, rules.spacing);
  }
  // A hunter has no fleet to lose.
  return fleet.length > 0 && chart.wrecks.length === fleet.length;
}

/** Holds the fleet that a finished game reveals against what was kept while it was played. */
export function audit(transcript: Transcript, { table, winner, ending }: Ended, seat: Seat): Audit {
  const { ruleset, commitment, manifests, ownFleet, reports, fired, retold } = transcript;
  const other = opponentOf(seat);
  const [fleet, salt] = [table.fleets[other], table.salts[other]];
  if (!commitment) return { is: 'unsealed' };
  if (!fleet || !salt) return { is: 'hidden' };
  if (commitmentTo(fleet, salt) !== commitment) return { is: 'commitment' };
  if (!isLegal(ruleset, manifests[other], fleet)) return { is: 'illegal' };

  const named = (cells: readonly Cell[]): string => cells.map(cellName).sort().join();
  const moved = reports.find(
    (report) => named(fired[report.round] ?? aimsIn(report, seat)) !== named(aimsIn(report, seat)),
  );
  if (moved) return { is: 'moved', round: moved.round };
  const [isTheirsSunk, isOursSunk] = [replayed(transcript, other, fleet), replayed(transcript, seat, ownFleet)];
  if (typeof isTheirsSunk === 'object') return isTheirsSunk;
  if (typeof isOursSunk === 'object') return isOursSunk;
  if (retold !== undefined) return { is: 'retold', round: retold };

  const isFoughtOut = isTheirsSunk || isOursSunk;
  const victor = isTheirsSunk === isOursSunk ? null : isTheirsSunk ? seat : other;
  const isRight = isFoughtOut ? winner === victor : ending !== 'sunk' && ending !== 'draw';
  return { is: isRight ? 'verified' : 'ending' };
}

/**
 * What anyone can check of a finished game: that both fleets fit their commitments, and every result the fleets. It cannot
 * show when the commitments were made. Null for a game that was stored without them.
 */
export function auditReplay(replay: Ended & GameView<Battleship>): Audit | null {
  const { ruleset, table, history: reports } = replay;
  const firers = firersUnder(ruleset);
  if (firers.some((seat) => !table.commitments[opponentOf(seat)])) return null;
  const audits = firers.map((seat) => {
    const told = { commitment: table.commitments[opponentOf(seat)], manifests: table.manifests, reports };
    return audit(
      { ruleset, ...told, ownFleet: table.fleets[seat] ?? [], sealedAfter: reports.length, fired: {} },
      replay,
      seat,
    );
  });
  return audits.find(({ is }) => is !== 'verified') ?? { is: 'verified' };
}
