import type { Bot, BotTurn } from '../../bots';
import { firstShareOf, type Budget } from '../../budget';
import { opponentOf } from '../../seat';
import { chartOf } from '../chart';
import type { Battleship } from '../game';
import type { Cell } from '../grid';
import { shuffleFleet } from '../layouts/shuffle';
import { admiralAim } from './admiral/aim';
import { habitWeights } from './admiral/habits';
import { hiddenFleet } from './admiral/hiding';
import { cadetAim } from './cadet';
import { captainAim } from './captain';

/** Of the time that a search may take. A shot takes far less, unless the fleet is too tight to find a layout for. */
const SHOT_SHARE = 0.15;

function aim({ ruleset, history, seat, level, tallies }: BotTurn<Battleship>, budget: Budget): Cell {
  const chart = chartOf(ruleset, history, opponentOf(seat));
  if (level === 'cadet') return cadetAim(chart, budget.random);
  if (level === 'captain') return captainAim(ruleset, chart, budget.random);
  return admiralAim(ruleset, chart, budget, habitWeights(ruleset, tallies, budget));
}

export const battleshipBot: Bot<Battleship> = {
  move(turn, budget) {
    const { ruleset, round, level } = turn;
    if (round > 0) return { type: 'fire', round, orders: [aim(turn, firstShareOf(budget, SHOT_SHARE))] };
    const fleet = (level === 'admiral' ? hiddenFleet : shuffleFleet)(ruleset, budget);
    if (!fleet.ok) throw new Error(`The computer could not place its fleet: ${fleet.code}`);
    return { type: 'place', ships: fleet.value, arranged: false };
  },
};
