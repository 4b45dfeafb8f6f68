import type { Outcome } from '../game';
import { bySeat, type BySeat, opponentOf, type Seat, SEATS } from '../seat';
import { pricesOf } from './arsenal/hulls';
import { canFire, type ShipWeapon, weaponsOf } from './arsenal/orders';
import { blankChart, type Chart, plot } from './chart';
import type { BattleshipEvent, Order, RoundReport } from './events';
import { commitmentTo } from './fair-play/commitment';
import { kindIn, layoutRulesFor, type Manifest, manifestOf } from './fleet';
import type { Ruleset } from './ruleset';
import type { Ship } from './ship';
import { firstTurn, turnAfter } from './shots';

export interface SideState {
  readonly fleet: readonly Ship[] | null;
  readonly manifest: Manifest;
  readonly arranged: boolean;
  readonly seal: { readonly salt: string; readonly commitment: string } | null;
  /** Whether it has bound itself to the other side's sizes. */
  readonly isCopying: boolean;
  /** This round's fire, once committed. */
  readonly orders: readonly Order[] | null;
  /** For each bought ship, the rounds until it is loaded. */
  readonly reloads: readonly number[];
  /** What is known of this side's own waters. */
  readonly chart: Chart;
}

export interface BattleshipState {
  readonly ruleset: Ruleset;
  readonly sides: BySeat<SideState>;
  readonly round: number;
  /** Null where both fire at once. */
  readonly turn: Seat | null;
  readonly history: readonly RoundReport[];
  readonly outcome: Outcome<'sunk'> | null;
}

function emptySide(ruleset: Ruleset): SideState {
  const unplaced = { fleet: null, manifest: manifestOf(ruleset), arranged: false, seal: null, isCopying: false };
  return { ...unplaced, orders: null, reloads: [], chart: blankChart(ruleset) };
}

export function start(ruleset: Ruleset, rematches: number): BattleshipState {
  const sides = bySeat(() => emptySide(ruleset));
  return { ruleset, sides, round: 0, turn: firstTurn(ruleset.turns, rematches), history: [], outcome: null };
}

export function weaponsIn({ fleet, chart, reloads }: SideState): ShipWeapon[] {
  return weaponsOf(fleet ?? [], chart, reloads);
}

/** The seats that have to place or fire. One whose weapons are all reloading passes by itself. */
export function awaitedIn({ ruleset, sides, round, turn, outcome }: BattleshipState): Seat[] {
  return SEATS.filter((seat) => {
    const side = sides[seat];
    if (round === 0) return !side.fleet && (!side.isCopying || sides[opponentOf(seat)].fleet);
    if (outcome || side.orders) return false;
    return ruleset.fleet === 'bought' ? weaponsIn(side).some(canFire) : (turn ?? seat) === seat;
  });
}

function withSide(state: BattleshipState, seat: Seat, change: Partial<SideState>): BattleshipState {
  const side = Object.assign({ ...state.sides[seat] }, change);
  return { ...state, sides: bySeat((one) => (one === seat ? side : state.sides[one])) };
}

export function vacate(state: BattleshipState, seat: Seat): BattleshipState {
  return withSide(state, seat, emptySide(state.ruleset));
}

/** A ship reloads for as long as its own weapon takes, whatever it fired. */
function reloadsAfter(ruleset: Ruleset, side: SideState): SideState['reloads'] {
  if (ruleset.fleet !== 'bought') return side.reloads;
  return weaponsIn(side).map(({ ship, weapon, reload }) => {
    const hasFired = side.orders?.some((order) => order.ship === ship);
    return Math.max(0, (hasFired ? pricesOf(ruleset).reloads[weapon] : reload) - 1);
  });
}

export function apply(state: BattleshipState, event: BattleshipEvent): BattleshipState {
  const { ruleset } = state;
  switch (event.type) {
    case 'placed': {
      const { seat, ships: fleet, arranged, salt } = event;
      const seal = salt ? { salt, commitment: commitmentTo(fleet, salt) } : null;
      const kinds = fleet.map((ship) => kindIn(ruleset, ship));
      const reloads = ruleset.fleet === 'bought' ? fleet.map(() => 0) : [];
      return withSide(state, seat, {
        fleet,
        arranged,
        seal,
        reloads,
        manifest: manifestOf(layoutRulesFor(ruleset, kinds)),
      });
    }
    case 'copying':
      return withSide(state, event.seat, { isCopying: true });
    case 'began':
      return { ...state, round: 1 };
    case 'committed':
      return withSide(state, event.seat, { orders: event.orders });
    case 'announced': {
      const { report } = event;
      const sides = bySeat((seat) => ({
        ...state.sides[seat],
        orders: null,
        reloads: reloadsAfter(ruleset, state.sides[seat]),
        chart: plot(state.sides[seat].chart, report[opponentOf(seat)], ruleset.spacing),
      }));
      const turn = state.turn && turnAfter(ruleset.turns, state.turn, report[state.turn]);
      return { ...state, sides, turn, round: state.round + 1, history: [...state.history, report] };
    }
    case 'ended': {
      const outcome: Outcome<'sunk'> = { winner: event.winner, ending: event.winner ? 'sunk' : 'draw' };
      return { ...state, round: state.history.length, outcome };
    }
  }
}
