import type { HullId } from '@/lib/battleship/arsenal/hulls';
import { battleshipBot } from '@/lib/battleship/bots/bot';
import { randomFleet } from '@/lib/battleship/dealing';
import type { BattleshipMove } from '@/lib/battleship/events';
import { battleship } from '@/lib/battleship/game';
import type { Level } from '@/lib/battleship/limits';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { type BySeat, type Seat, SEATS } from '@/lib/seat';
import { seededContext } from '@/lib/testing/seeded';

export interface Duel extends BySeat<{ readonly level: Level; readonly hulls?: readonly HullId[] }> {
  readonly ruleset: Ruleset;
  readonly seed: number;
}

export interface DuelResult {
  /** The owner's: 1 for a win, and a half for a draw. */
  readonly score: number;
  readonly rounds: number;
}

/** A whole game between two computers by the game's own rules, on random layouts. Each gets only its seat's view. */
export function playDuel(duel: Duel): DuelResult {
  const context = seededContext(duel.seed);
  let state = battleship.start(duel.ruleset, duel.seed);

  function make(seat: Seat, move: BattleshipMove): void {
    const decision = battleship.decide(state, seat, move, () => 0);
    if (!decision.ok) throw new Error(`A move was refused: ${decision.code}`);
    state = decision.value.events.reduce((before, event) => battleship.apply(before, event), state);
  }

  for (const seat of SEATS) {
    const fleet = randomFleet(duel.ruleset, duel[seat].hulls, context);
    if (!fleet.ok) throw new Error(`A fleet could not be placed: ${fleet.code}`);
    make(seat, { type: 'place', ships: fleet.value, arranged: false });
  }
  for (;;) {
    const { round, awaiting, outcome } = battleship.progress(state);
    if (outcome) return { score: outcome.winner ? Number(outcome.winner === 'owner') : 0.5, rounds: round };
    for (const seat of awaiting) {
      const turn = { ...battleship.view(state, seat, false), round, seat, level: duel[seat].level, tallies: [] };
      make(seat, battleshipBot.move(turn, context));
    }
  }
}
