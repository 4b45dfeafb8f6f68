import type { Decision } from '../game';
import { pick, type Random } from '../random';
import { accept, refuse, type Refusal, type Result } from '../refusal';
import { bySeat, opponentOf, SEATS, type BySeat, type Seat } from '../seat';
import { markAt, unknownCells, type Chart } from './chart';
import type { BattleshipEvent, Move, Order, Strike } from './events';
import { cellName, sameCell, type Cell } from './grid';
import type { Side, State } from './state';

const SHOTS_A_ROUND = 1;

export function refusalOfShot(target: Chart, cell: Cell): Refusal | null {
  const mark = markAt(target, cell);
  if (!mark) return refuse('off_board', { lastX: target.width - 1, lastY: target.height - 1 });
  return mark === 'unknown' ? null : refuse('known_cell', { cell: cellName(cell) });
}

/** What these orders do to the side that they are aimed at. */
export function strikesOn({ fleet, chart }: Pick<Side, 'fleet' | 'chart'>, orders: readonly Order[]): Strike[] {
  return orders.map(({ x, y }, index) => {
    const ship = fleet?.find((cells) => cells.some((cell) => sameCell(cell, { x, y })));
    if (!ship) return { x, y, result: 'miss' };
    const landed = orders.slice(0, index + 1);
    const isStruck = (cell: Cell): boolean =>
      markAt(chart, cell) === 'hit' || landed.some((order) => sameCell(order, cell));
    return ship.every(isStruck) ? { x, y, result: 'sink', wreck: ship } : { x, y, result: 'hit' };
  });
}

function resolveRound(state: State, seat: Seat, orders: BySeat<readonly Order[]>): Decision<BattleshipEvent> {
  const strikes = bySeat((firer) => strikesOn(state.sides[opponentOf(firer)], orders[firer]));
  const events: BattleshipEvent[] = [{ type: 'announced', report: { round: state.round, ...strikes } }];
  const victors = SEATS.filter((firer) => {
    const { fleet, chart } = state.sides[opponentOf(firer)];
    return chart.wrecks.length + strikes[firer].filter(({ result }) => result === 'sink').length === fleet?.length;
  });
  const winner = victors.length === 1 ? (victors[0] ?? null) : null;
  if (victors.length > 0) events.push({ type: 'ended', winner });
  return { events, answer: winner === seat ? 'win' : strikes[seat].map(({ result }) => result).join() };
}

export function fire(
  state: State,
  seat: Seat,
  { round, orders }: Extract<Move, { type: 'fire' }>,
): Result<Decision<BattleshipEvent>> {
  const enemy = state.sides[opponentOf(seat)];
  if (state.round === 0) return refuse('not_started');
  if (round !== undefined && round !== state.round) return refuse('wrong_round', { round, current: state.round });
  if (state.sides[seat].orders) return refuse('already_fired');
  if (orders.length !== SHOTS_A_ROUND) return refuse('wrong_shot_count', { expected: SHOTS_A_ROUND });
  for (const order of orders) {
    const refusal = refusalOfShot(enemy.chart, order);
    if (refusal) return refusal;
  }

  const committed: BattleshipEvent = { type: 'committed', seat, orders };
  const enemyOrders = enemy.orders;
  if (!enemyOrders) return accept({ events: [committed], answer: 'pending' });
  const bothOrders = bySeat((firer) => (firer === seat ? orders : enemyOrders));
  const { events, answer } = resolveRound(state, seat, bothOrders);
  return accept({ events: [committed, ...events], answer });
}

export function fireAtRandom({ sides, round }: State, seat: Seat, random: Random): Move {
  return { type: 'fire', round, orders: [pick(random, unknownCells(sides[opponentOf(seat)].chart))] };
}
