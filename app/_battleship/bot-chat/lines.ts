import { chartOf } from '@/lib/battleship/chart';
import type { RoundReport, Strike } from '@/lib/battleship/events';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import { cellName } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { rosterOf, shipAmong, type ShipName } from '@/lib/battleship/roster';
import { isDamage, latestRounds } from '@/lib/battleship/shots';
import { type GameResult, opponentOf, resultFor, type Seat } from '@/lib/seat';

/** Something that the computer says, for the page to put into words. `win` and `defeat` are the person's. */
export interface BotLine {
  readonly code: 'yourTurn' | 'miss' | 'hit' | 'hitNamed' | 'sunk' | 'fires' | 'sinks' | GameResult | 'again';
  readonly ship?: ShipName | undefined;
  readonly cell?: string;
}

type Namer = (strike: Strike) => ShipName | undefined;

function namerOf({ ruleset, table, history }: BattleshipView, seat: Seat): Namer {
  const rules = layoutRulesFor(ruleset, table.manifests[seat]);
  const roster = rosterOf(rules, chartOf(ruleset, history, seat), table.fleets[seat]);
  return (strike) => shipAmong(roster, strike);
}

/** One line for each ship that the person's fire damaged, as far as the rules tell them apart. */
function linesOnBeingFiredAt(strikes: readonly Strike[], nameOf: Namer, namesHits: boolean): BotLine[] {
  if (!strikes.some(isDamage)) return strikes.some(({ result }) => result === 'miss') ? [{ code: 'miss' }] : [];
  const sunk = strikes.filter(({ result }) => result === 'sink').map(nameOf);
  const hit = strikes
    .filter(({ result }) => result === 'hit')
    .map(nameOf)
    .filter((ship) => !ship || !sunk.includes(ship));
  const wounds: BotLine[] = namesHits
    ? [...new Set(hit)].map((ship) => ({ code: 'hitNamed', ship }))
    : hit.slice(0, 1).map(() => ({ code: 'hit' }));
  return [...wounds, ...sunk.map((ship): BotLine => ({ code: 'sunk', ship }))];
}

function linesOnFiring(report: RoundReport, computer: Seat, nameOf: Namer): BotLine[] {
  const calls = report[computer].map((cell): BotLine => ({ code: 'fires', cell: cellName(cell) }));
  const gloats = report[computer]
    .filter(({ result }) => result === 'sink')
    .map((strike): BotLine => ({ code: 'sinks', ship: nameOf(strike) }));
  // It calls a lone shot, as across a table. A salvo is there to be watched.
  return calls.length > 1 || report.aims ? gloats : [...calls, ...gloats];
}

/** All that the computer has said to the person in `seat` since they last fired. */
export function linesFor(view: BattleshipView, seat: Seat): BotLine[] {
  const computer = opponentOf(seat);
  const [itsShips, theirShips] = [namerOf(view, computer), namerOf(view, seat)];
  const lines = latestRounds(view.history, seat).flatMap((report) => [
    ...linesOnBeingFiredAt(report[seat], itsShips, view.ruleset.namesHits),
    ...linesOnFiring(report, computer, theirShips),
  ]);
  if (view.stage !== 'finished') return view.awaiting.includes(seat) ? [...lines, { code: 'yourTurn' }] : lines;
  const lastWords =
    view.ending === 'sunk' ? lines.filter(({ code }) => code === (view.winner === seat ? 'sunk' : 'sinks')) : [];
  return [...lastWords.slice(-1), { code: resultFor(seat, view.winner) }, { code: 'again' }];
}
