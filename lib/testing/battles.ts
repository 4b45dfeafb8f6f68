import fc from 'fast-check';
import { battleshipBot } from '../battleship/bots/bot';
import { chartOf, targetsOn } from '../battleship/chart';
import { checkFeasibility } from '../battleship/layouts/feasibility';
import { randomFleet } from '../battleship/layouts/shuffle';
import type { BattleshipView } from '../battleship/protocol';
import { rulesetSchema } from '../battleship/requests';
import { listOf } from '../battleship/ruleset';
import { pick } from '../random';
import { decide } from '../room/decide';
import { advance } from '../room/fold';
import { emptyRoom, stageOf } from '../room/room';
import { viewOf } from '../room/view';
import { opponentOf, SEATS } from '../seat';
import { seeded, seededContext } from './seeded';

export function rules(width, height, sizes, spacing = 'apart', more = {}) {
  return rulesetSchema.parse({ width, height, ships: listOf(sizes), spacing, ...more });
}

export const STANDARD = rules(10, 10, [5, 4, 3, 3, 2]);

/** "A1-3" lies across from A1 and has size 3; "A1|3" lies down. */
export function fleet(...ships) {
  return ships.map((ship) => {
    const [, cell, direction, size] = /(\w\d+)([-|])(\d+)/.exec(ship);
    return { ...at(cell), size: Number(size), vertical: direction === '|' };
  });
}

export function at(name) {
  return { x: name.charCodeAt(0) - 65, y: Number(name.slice(1)) - 1 };
}

export function shuffledFleet(ruleset, seed, manifest?) {
  return randomFleet(ruleset, manifest, seededContext(seed)).value;
}

/** Rules up to these limits, playable or not. */
export function anyRulesets({ side, size, ships }) {
  return fc
    .tuple(
      fc.integer({ min: 2, max: side }),
      fc.integer({ min: 2, max: side }),
      fc.array(fc.integer({ min: 1, max: size }), { minLength: 1, maxLength: ships }),
      fc.constantFrom('apart', 'touching'),
    )
    .map((settings) => rules(...settings));
}

export const smallRulesets = anyRulesets({ side: 8, size: 5, ships: 5 }).filter(
  (ruleset) => checkFeasibility(ruleset, seededContext(0)).verdict === 'playable',
);

export function roomFor(ruleset) {
  return emptyRoom('game', { kind: 'battleship', rules: 'custom', ruleset, timer: 0, series: null });
}

export const ANSWERS = ['pending', 'miss', 'hit', 'sink', 'win'];

/** A room with two people in it, played without a server. */
export class Battle {
  readonly log = [];
  room;

  constructor(readonly ruleset) {
    this.room = roomFor(ruleset);
    for (const seat of SEATS) {
      this.submit(seat, {
        type: 'sit',
        person: { type: 'person', name: seat, message: '', tokenHash: `${seat}-hash` },
      });
    }
  }

  static between(ruleset, ownerFleet, playerFleet) {
    const battle = new Battle(ruleset);
    battle.place('owner', ownerFleet);
    battle.place('player', playerFleet);
    if (stageOf(battle.room) !== 'playing') throw new Error('A fleet was refused');
    return battle;
  }

  get isOver() {
    return stageOf(this.room) === 'finished';
  }

  /** Gives the answer, or the refusal's code. */
  submit(seat, command) {
    const decision = decide(this.room, seat, command, this.log.length, seeded(this.log.length));
    if (!decision.ok) return decision.code;
    const logEntry = { by: seat, at: this.log.length, events: decision.value.events };
    this.log.push(logEntry);
    this.room = advance(this.room, logEntry);
    return decision.value.answer;
  }

  place(seat, ships, arranged = false) {
    return this.submit(seat, { type: 'play', move: { type: 'place', ships, arranged } });
  }

  /** Takes a cell or an order, or a list of them. */
  fire(seat, cells, round?) {
    const orders = [cells].flat().map((cell) => (typeof cell === 'string' ? at(cell) : cell));
    return this.submit(seat, { type: 'play', move: { type: 'fire', round, orders } });
  }

  round(ownerCell, playerCell) {
    this.fire('owner', ownerCell);
    return this.fire('player', playerCell);
  }

  view(viewer) {
    return viewOf(this.room, viewer) as BattleshipView;
  }

  target(seat) {
    return chartOf(this.ruleset, this.view(seat).history, opponentOf(seat));
  }

  unknownTo(seat) {
    return targetsOn(this.target(seat));
  }

  /** What the computer would do in this seat. */
  moveOf(seat, level, context) {
    const { ruleset, table, history, round } = this.view(seat);
    return battleshipBot.move({ ruleset, table, history, round, seat, level, tallies: [] }, context);
  }

  /** Legal fire, mostly at random. Of bought ships, some hold theirs. */
  anyOrders(seat, context) {
    const { orders } = this.moveOf(seat, 'cadet', context);
    return this.ruleset.fleet === 'bought'
      ? orders.filter((_, index) => index === 0 || context.random() < 0.7)
      : orders;
  }

  /** Fires at random, the seats in random order, to the end. */
  playOut(seed, afterShot = () => undefined) {
    const context = seededContext(seed);
    while (!this.isOver) {
      const seat = pick(context.random, this.view('guest').awaiting);
      const answer = this.fire(seat, this.anyOrders(seat, context));
      if (!ANSWERS.includes(answer)) throw new Error(`Fire was refused: ${answer}`);
      afterShot();
    }
    return this;
  }
}

export const randomBattles = fc.tuple(smallRulesets, fc.nat()).map(([ruleset, seed]) => ({
  ruleset,
  seed,
  fleets: [shuffledFleet(ruleset, seed), shuffledFleet(ruleset, seed + 1)],
}));

export const ARSENAL = rules(12, 12, [], 'apart', { fleet: 'bought' });

export function hull(name, cell, turns = 0, mirrored = false) {
  return { hull: name, ...at(cell), turns, mirrored };
}

/** A gun on A1 to C1, sonar on A3, B3 and A4, and a torpedo on A6 and B6. */
export const HULLS_OF_EACH_WEAPON = [hull('cutter', 'A1'), hull('picket', 'A3'), hull('dart', 'A6')];
