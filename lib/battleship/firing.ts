import type { Decision } from '../game';
import { pick, type Random, shuffled } from '../random';
import { accept, refuse, type Result } from '../refusal';
import { bySeat, opponentOf, type Seat, SEATS } from '../seat';
import { aimOf, canFire, checkArsenalOrders, publicAims } from './arsenal/orders';
import { targetsOn } from './chart';
import type { BattleshipEvent, Order, RoundReport } from './events';
import type { BattleshipMove } from './requests';
import { checkShots, resultsOf, shotsDue } from './shots';
import { apply, awaitedIn, type BattleshipState, weaponsIn } from './state';

function reportOn({ ruleset, sides, round }: BattleshipState): RoundReport {
  const isBought = ruleset.fleet === 'bought';
  const aims = bySeat(
    (seat) => (isBought ? publicAims(sides[seat].orders ?? []) : sides[seat].orders?.map(aimOf)) ?? [],
  );
  const strikes = bySeat((seat) => resultsOf(ruleset, sides[opponentOf(seat)], aims[seat]));
  return { round, ...strikes, ...(isBought && { aims }) };
}

/** Announces rounds for as long as nobody has anything more to fire in them. */
function announcements(state: BattleshipState): BattleshipEvent[] {
  if (state.turn ? !state.sides[state.turn].orders : awaitedIn(state).length > 0) return [];
  const announced: BattleshipEvent = { type: 'announced', report: reportOn(state) };
  const after = apply(state, announced);
  const [loser, another] = SEATS.filter(
    (seat) => after.sides[seat].chart.wrecks.length === after.sides[seat].fleet?.length,
  );
  return [
    announced,
    ...(loser ? [{ type: 'ended', winner: another ? null : opponentOf(loser) } as const] : announcements(after)),
  ];
}

/** The best that a seat's fire did. */
function answerTo(seat: Seat, [first, second]: readonly BattleshipEvent[]): string {
  if (first?.type !== 'announced') return 'pending';
  if (second?.type === 'ended' && second.winner === seat) return 'win';
  return ['sink', 'hit'].find((best) => first.report[seat].some(({ result }) => result === best)) ?? 'miss';
}

function checkOrders({ ruleset, sides }: BattleshipState, seat: Seat, orders: readonly Order[]): Result<Order[]> {
  const target = sides[opponentOf(seat)].chart;
  if (ruleset.fleet === 'bought') return checkArsenalOrders(weaponsIn(sides[seat]), target, orders);
  return checkShots(shotsDue(ruleset, sides[seat].chart, target), target, orders);
}

export function fire(
  state: BattleshipState,
  seat: Seat,
  { round, orders }: Extract<BattleshipMove, { type: 'fire' }>,
): Result<Decision<BattleshipEvent>> {
  if (state.round === 0) return refuse('not_started');
  if (round !== undefined && round !== state.round) return refuse('wrong_round', { round, current: state.round });
  if (state.sides[seat].orders) return refuse('already_fired');
  if (!awaitedIn(state).includes(seat)) return refuse(state.turn ? 'not_your_turn' : 'all_reloading');
  const checked = checkOrders(state, seat, orders);
  if (!checked.ok) return checked;

  const committed: BattleshipEvent = { type: 'committed', seat, orders: checked.value };
  const results = announcements(apply(state, committed));
  return accept({ events: [committed, ...results], answer: answerTo(seat, results) });
}

/** A shot, a whole salvo, or one loaded ship's shell. */
export function fireAtRandom({ ruleset, sides, round }: BattleshipState, seat: Seat, random: Random): BattleshipMove {
  const target = sides[opponentOf(seat)].chart;
  const cells = shuffled(random, targetsOn(target)).slice(0, shotsDue(ruleset, sides[seat].chart, target));
  if (ruleset.fleet !== 'bought') return { type: 'fire', round, orders: cells };
  const { ship } = pick(random, weaponsIn(sides[seat]).filter(canFire));
  return { type: 'fire', round, orders: cells.map((cell) => ({ ...cell, ship, weapon: 'shell' })) };
}
