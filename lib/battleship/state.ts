import type { Outcome } from '../game';
import { bySeat, opponentOf, type BySeat, type Seat } from '../seat';
import { blankChart, plot, type Chart } from './chart';
import type { BattleshipEvent, Order, Report } from './events';
import type { Ruleset } from './ruleset';
import type { Ship } from './ship';

export interface Side {
  readonly fleet: readonly Ship[] | null;
  readonly arranged: boolean;
  /** This round's fire, once committed. */
  readonly orders: readonly Order[] | null;
  /** What is known of this side's own waters. */
  readonly chart: Chart;
}

export interface State {
  readonly ruleset: Ruleset;
  readonly sides: BySeat<Side>;
  readonly round: number;
  readonly history: readonly Report[];
  readonly outcome: Outcome | null;
}

export function start(ruleset: Ruleset): State {
  const sides = bySeat(() => ({ fleet: null, arranged: false, orders: null, chart: blankChart(ruleset) }));
  return { ruleset, sides, round: 0, history: [], outcome: null };
}

function withSide(state: State, seat: Seat, change: Partial<Side>): State {
  return { ...state, sides: { ...state.sides, [seat]: { ...state.sides[seat], ...change } } };
}

export function vacate(state: State, seat: Seat): State {
  return withSide(state, seat, { fleet: null, arranged: false });
}

export function apply(state: State, event: BattleshipEvent): State {
  switch (event.type) {
    case 'placed':
      return withSide(state, event.seat, { fleet: event.ships, arranged: event.arranged });
    case 'began':
      return { ...state, round: 1 };
    case 'committed':
      return withSide(state, event.seat, { orders: event.orders });
    case 'announced': {
      const sides = bySeat((seat) => ({
        ...state.sides[seat],
        orders: null,
        chart: plot(state.sides[seat].chart, event.report[opponentOf(seat)], state.ruleset.spacing),
      }));
      return { ...state, sides, round: state.round + 1, history: [...state.history, event.report] };
    }
    case 'ended': {
      const outcome: Outcome = { winner: event.winner, ending: event.winner ? 'sunk' : 'draw' };
      return { ...state, round: state.history.length, outcome };
    }
  }
}
