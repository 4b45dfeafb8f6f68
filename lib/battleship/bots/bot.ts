import type { Bot } from '../../bots';
import { opponentOf } from '../../seat';
import { chartOf } from '../chart';
import type { Battleship } from '../game';
import { shuffleFleet } from '../layouts/shuffle';
import { cadetAim } from './cadet';
import { captainAim } from './captain';

export const battleshipBot: Bot<Battleship> = {
  move({ ruleset, history, round, seat, level }, budget) {
    if (round === 0) {
      const fleet = shuffleFleet(ruleset, budget);
      if (!fleet.ok) throw new Error(`The computer could not place its fleet: ${fleet.code}`);
      return { type: 'place', ships: fleet.value, arranged: false };
    }
    const chart = chartOf(ruleset, history, opponentOf(seat));
    const aim = level === 'cadet' ? cadetAim(chart, budget.random) : captainAim(ruleset, chart, budget.random);
    return { type: 'fire', round, orders: [aim] };
  },
};
