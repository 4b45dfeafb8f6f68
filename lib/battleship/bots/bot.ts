import { type Bot, type BotTurn, firstShareOf, type SearchContext } from '../../bot';
import { pick, type Random, shuffled } from '../../random';
import { opponentOf } from '../../seat';
import { HULL_IDS } from '../arsenal/hulls';
import { canFire, weaponsOf } from '../arsenal/orders';
import { buyFrom, PLAN_IDS, readyMade } from '../arsenal/preset-fleets';
import type { Weapon } from '../arsenal/weapons';
import { type Chart, chartOf } from '../chart';
import type { Order } from '../events';
import { layoutRulesFor, type Manifest } from '../fleet';
import type { Battleship } from '../game';
import { shuffleFleet } from '../layouts/shuffle';
import type { BattleshipMove } from '../requests';
import { shotsDue } from '../shots';
import { admiralAim, admiralVolley } from './admiral/aim';
import { beliefsFor, expectedWeights } from './admiral/beliefs';
import { hiddenFleet } from './admiral/hiding';
import { cadetAim, captainAim, cellByCell, type VolleyStrategy } from './cadet-and-captain';

type Turn = BotTurn<Battleship>;

/** Of the time that a search may take. A shot takes far less, unless the fleet is too tight to find a layout for. */
const SHOT_SHARE = 0.15;

/** The widest strike chooses first, and sonar looks where nothing lands. */
const AIMING_ORDER: readonly Weapon[] = ['torpedo', 'shell', 'sonar'];

function volleyFor(
  { ruleset, table, seat, level, tallies }: Turn,
  chart: Chart,
  context: SearchContext,
): VolleyStrategy {
  const { random } = context;
  const rules = layoutRulesFor(ruleset, table.manifests[opponentOf(seat)]);

  if (level === 'cadet') return cellByCell(chart, (sofar) => cadetAim(sofar, random), false, random);
  if (level === 'captain') return cellByCell(chart, (sofar) => captainAim(rules, sofar, random), true, random);
  // What is known of people's habits is of straight ships.
  if (rules.hulls) return admiralVolley(rules, chart, context);
  const weights = expectedWeights(beliefsFor(rules, tallies), chart);
  return (weapons) =>
    weapons.length > 1
      ? admiralVolley(rules, chart, context, weights)(weapons)
      : [{ weapon: 'shell', ...admiralAim(rules, chart, context, weights) }];
}

function ordersFor(turn: Turn, context: SearchContext): Order[] {
  const { ruleset, table, history, seat } = turn;
  const own = chartOf(ruleset, history, seat);
  const target = chartOf(ruleset, history, opponentOf(seat));
  const volley = volleyFor(turn, target, context);
  if (ruleset.fleet !== 'bought') {
    const shots = shotsDue(ruleset, own, target);
    return volley(Array<Weapon>(shots).fill('shell')).map(({ x, y }) => ({ x, y }));
  }
  const loaded = weaponsOf(table.fleets[seat] ?? [], own, table.reloads)
    .filter(canFire)
    .sort((a, b) => AIMING_ORDER.indexOf(a.weapon) - AIMING_ORDER.indexOf(b.weapon));
  return volley(loaded.map(({ weapon }) => weapon)).map((aim, index) => ({ ...aim, ship: loaded[index]?.ship }));
}

function manifestFor({ ruleset, table, seat, level }: Turn, random: Random): Manifest {
  if (ruleset.fleet !== 'bought') return table.manifests[opponentOf(seat)];
  return level === 'cadet' ? buyFrom(ruleset, shuffled(random, HULL_IDS)) : readyMade(ruleset, pick(random, PLAN_IDS));
}

function placement(turn: Turn, context: SearchContext): BattleshipMove {
  const manifest = manifestFor(turn, context.random);
  if (manifest.length === 0) return { type: 'copy' };
  const fleet = (turn.level === 'admiral' ? hiddenFleet : shuffleFleet)(
    layoutRulesFor(turn.ruleset, manifest),
    context,
  );
  if (!fleet.ok) throw new Error(`The computer could not place its fleet: ${fleet.code}`);
  return { type: 'place', ships: fleet.value, arranged: false };
}

export const battleshipBot: Bot<Battleship> = {
  move: (turn, context) =>
    turn.round === 0
      ? placement(turn, context)
      : { type: 'fire', round: turn.round, orders: ordersFor(turn, firstShareOf(context, SHOT_SHARE)) },
};
