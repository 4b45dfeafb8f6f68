import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positionAt } from '../checkers/line';
import { legalMoves } from '../checkers/moves';
import { pick } from '../random';
import { bySeat, opponentOf, SEATS } from '../seat';
import { at, fleet, rules } from '../testing/battles';
import { seeded } from '../testing/seeded';
import { claimableAt } from './claim';
import { pauseBeforeMove, timeToThink } from './computer';
import { dueAt } from './deadlines';
import { decide, decideSystem } from './decide';
import { advance } from './fold';
import { DAY_MS } from './limits';
import { rematchOf } from './offers';
import { emptyRoom, gameOf, stageOf } from './room';
import { readEvents } from './stored';
import { remainingAt } from './time-control';
import { overviewOf, viewOf } from './view';

const CHECKERS = { kind: 'checkers', ruleset: { side: 'black' } };
const BATTLESHIP = { kind: 'battleship', ruleset: rules(9, 9, [7]) };
const TAKING_TURNS = { kind: 'battleship', ruleset: rules(9, 9, [7], 'apart', { turns: 'alternate' }) };
const clockOf = (initial, increment = 0) => ({ clock: { initial, increment } });

/** A room with both seats taken, in which time passes only when it is told to. */
class TimedGame {
  now = 1_000_000;
  readonly log = [];
  readonly outages = [];
  private readonly random = seeded(1);
  private readonly shots = bySeat(() => 0);
  private readonly empty;
  room;

  constructor(game, { isPublic = false, places = true, ...time }, opponent?) {
    this.room = this.empty = emptyRoom('game', { ...game, rules: 'custom', timer: 0, series: null, ...time });
    const sit = (seat) =>
      this.submit(seat, { type: 'sit', person: { type: 'person', name: seat, message: '', tokenHash: seat } });
    sit('owner');
    if (isPublic) this.submit('owner', { type: 'publish' });
    if (opponent) this.submit('owner', opponent);
    else sit('player');
    if (places && game.kind === 'battleship') for (const seat of SEATS) this.place(seat);
  }

  get left() {
    return remainingAt(overviewOf(this.room), this.now);
  }

  get outcome() {
    return this.room.progress.outcome;
  }

  private store(by, decision) {
    if (!decision.ok) return decision.code;
    const { events } = decision.value;
    if (events.length === 0) return 'ok';
    this.log.push({ by, at: this.now, json: JSON.stringify(events) });
    this.room = advance(this.room, { by, at: this.now, events });
    return 'ok';
  }

  submit(seat, command) {
    return this.store(seat, decide(this.room, seat, command, this.now, this.random));
  }

  place(seat) {
    return this.submit(seat, { type: 'play', move: { type: 'place', ships: fleet('A9-7'), arranged: false } });
  }

  move(seat = this.room.progress.awaiting[0], lag = 0) {
    const shot = this.shots[seat];
    const move =
      this.room.kind === 'checkers'
        ? { path: pick(this.random, legalMoves(positionAt(this.room.state.line))).path }
        : { type: 'fire', orders: [{ ...at('A1'), x: shot % 9, y: Math.floor(shot / 9) }] };
    const answer = this.submit(seat, { type: 'play', move, lag });
    if (answer === 'ok') this.shots[seat]++;
    return answer;
  }

  begin() {
    for (const seat of SEATS) expect(this.move(seat)).toBe('ok');
    return this;
  }

  /** The server steps in whenever something falls due. */
  wait(milliseconds) {
    const end = this.now + milliseconds;
    while ((dueAt(this.room) ?? Infinity) <= end) {
      this.now = Math.max(this.now, dueAt(this.room));
      this.store('house', decideSystem(this.room, { type: 'expire', random: this.random }, this.now));
    }
    this.now = end;
    return this;
  }

  /** The room is read from its stored log again, and is told of every outage that there has been. */
  restart(downFor = 0, grace = 0) {
    if (downFor > 0) this.outages.push({ from: this.now, to: (this.now += downFor), grace });
    this.room = this.log.reduce(
      (room, { json, ...entry }) => advance(room, { ...entry, events: readEvents({ json, version: 1 }, room) }),
      this.empty,
    );
    this.store('house', decideSystem(this.room, { type: 'resume', outages: this.outages }, this.now));
  }
}

describe('time is conserved', () => {
  const seat = fc.constantFrom(...SEATS);
  const steps = (grace) =>
    fc.array(
      fc.oneof(
        { weight: 4, arbitrary: fc.record({ move: seat, lag: fc.oneof(fc.constant(0), fc.nat(3_000)) }) },
        { weight: 3, arbitrary: fc.record({ wait: fc.nat(4_000) }) },
        fc.record({ takeBack: seat }),
        fc.record({ downFor: fc.oneof(fc.constant(0), fc.nat(DAY_MS)), grace }),
      ),
      { minLength: 20, maxLength: 80 },
    );
  const games = fc.constantFrom(CHECKERS, BATTLESHIP, TAKING_TURNS);
  const clocks = fc.record({ initial: fc.integer({ min: 10, max: 40 }), increment: fc.nat(3) });

  /** Keeps its own books, a step at a time. `extra` is the most that outages may have added to them. */
  function check(game, clock, script) {
    const played = new TimedGame(game, { clock });
    const [books, moves, mostMoves, extra] = [clock.initial * 1_000, 0, 0, 0].map((value) => bySeat(() => value));
    const hasMoved = new Set();
    let [inTurn, hasGrace] = [0, false];
    for (const step of script) {
      const { awaiting, round } = played.room.progress;
      const running = hasMoved.size === 2 ? awaiting : [];
      if ('wait' in step) {
        played.wait(step.wait);
        inTurn += step.wait;
        for (const one of running) books[one] -= step.wait;
      } else if ('downFor' in step) {
        played.restart(step.downFor, step.grace);
        hasGrace ||= step.grace > 0;
        for (const one of running) extra[one] += step.downFor && step.grace;
      } else if ('takeBack' in step) {
        const plies = awaiting.includes(step.takeBack) ? 2 : 1;
        if (played.submit(step.takeBack, { type: 'offer', what: 'takeback' }) !== 'ok') continue;
        expect(played.submit(opponentOf(step.takeBack), { type: 'answer', accept: true })).toBe('ok');
        for (const one of plies === 2 ? SEATS : [step.takeBack]) moves[one]--;
      } else {
        const [mover, answer] = [step.move, played.move(step.move, step.lag)];
        if (answer === 'out_of_time') expect(books[mover]).toBeLessThanOrEqual(0);
        if (answer !== 'ok') continue;
        const lag = JSON.parse(played.log.at(-1).json).find(({ type }) => type === 'lagged')?.milliseconds ?? 0;
        expect(lag).toBeLessThanOrEqual(running.length > 0 ? Math.min(step.lag, 1_000, inTurn) : 0);
        const isNew = ++moves[mover] > mostMoves[mover];
        mostMoves[mover] = Math.max(mostMoves[mover], moves[mover]);
        books[mover] += lag + (isNew && running.length > 0 ? clock.increment * 1_000 : 0);
        hasMoved.add(mover);
      }
      if (played.room.progress.round !== round) inTurn = 0;
      if (played.outcome) break;
      for (const one of SEATS) {
        expect(played.left[one]).toBeGreaterThanOrEqual(Math.max(0, books[one]));
        expect(played.left[one]).toBeLessThanOrEqual(Math.max(0, books[one] + extra[one]));
        // Nobody plays on for long without time.
        expect(books[one] + extra[one]).toBeGreaterThan(-2_000);
      }
    }
    const { winner, ending } = played.outcome ?? {};
    if (ending === 'timeout') {
      expect([books[opponentOf(winner)] <= 0, played.left[opponentOf(winner)]]).toEqual([true, 0]);
      if (!hasGrace) expect(books[opponentOf(winner)]).toBeLessThan(books[winner]);
    }
    expect(viewOf(played.room, 'guest').times).toHaveLength(viewOf(played.room, 'guest').history.length);
    return ending;
  }

  it('to the millisecond, over any order of moves, take-backs, restarts and outages', () => {
    const endings = new Set();
    fc.assert(
      fc.property(games, clocks, steps(fc.constant(0)), (...drawn) => void endings.add(check(...drawn))),
      { numRuns: 600 },
    );
    expect([...endings]).toEqual(expect.arrayContaining([undefined, 'timeout']));
  });

  it('but for the time to connect again, which each outage adds at most once', () => {
    fc.assert(
      fc.property(games, clocks, steps(fc.nat(5_000)), (...drawn) => void check(...drawn)),
      { numRuns: 300 },
    );
  });

  it.each([
    [{ timer: 60 }, 60_000],
    [{ days: 2 }, 2 * DAY_MS],
  ])('under %o too', (time, allowed) => {
    const waits = fc.array(fc.tuple(fc.nat(allowed / 10 - 1), fc.nat(3 * DAY_MS)), { maxLength: 10 });
    fc.assert(
      fc.property(games, waits, (game, script) => {
        const played = new TimedGame(game, time).begin();
        for (const [up, down] of script) played.wait(up).restart(down);
        const used = script.reduce((sum, [up]) => sum + up, 0);
        expect(overviewOf(played.room).deadline - played.now).toBe(allowed - used);
      }),
    );
  });
});

describe('a clock', () => {
  it('starts once both have moved, and those moves earn nothing', () => {
    const game = new TimedGame(CHECKERS, clockOf(60, 2));
    game.wait(600_000).move();
    game.wait(600_000).move();
    expect(game.left).toEqual({ owner: 60_000, player: 60_000 });
    game.wait(5_000).move();
    expect(game.wait(1_000).left).toEqual({ owner: 57_000, player: 59_000 });
  });

  it('runs for both in a round that both fire in, and the first to run out loses', () => {
    const game = new TimedGame(BATTLESHIP, clockOf(10)).begin();
    game.wait(1_000).move('owner');
    game.wait(100).move('player');
    expect(game.wait(60_000).outcome).toEqual({ winner: 'owner', ending: 'timeout' });
    expect(game.left).toEqual({ owner: 100, player: 0 });
    expect(new TimedGame(BATTLESHIP, clockOf(10)).begin().wait(60_000).outcome).toEqual({
      winner: null,
      ending: 'abandoned',
    });
  });

  it('waits for a move that is on its way, takes it if lag explains it, and lets no draw save it', () => {
    const game = new TimedGame(CHECKERS, clockOf(300)).begin();
    game.submit('player', { type: 'offer', what: 'draw' });
    game.wait(300_400);
    expect([game.move('owner', 400), game.submit('owner', { type: 'answer', accept: true })]).toEqual([
      'out_of_time',
      'out_of_time',
    ]);
    expect([game.move('owner', 500), game.left.owner]).toEqual(['ok', 100]);
    expect(game.wait(300_999).outcome).toBeNull();
    expect(game.wait(1).outcome).toEqual({ winner: 'owner', ending: 'timeout' });
  });

  it('gives a client that feigns lag no more than its allowance', () => {
    const game = new TimedGame(BATTLESHIP, clockOf(60)).begin();
    for (let round = 0; round < 20; round++) {
      game.move('player');
      game.wait(2_000).move('owner', 60_000);
    }
    expect(game.left.owner).toBe(60_000 - 20 * 2_000 + (3 + 19) * 390);
  });

  it('cancels a public game whose first move takes a minute, and has a private one wait', () => {
    for (const kind of [CHECKERS, BATTLESHIP]) {
      const [open, hidden] = [true, false].map((isPublic) => new TimedGame(kind, { ...clockOf(10), isPublic }));
      for (const game of [open, hidden]) game.move('owner');
      expect([open.wait(59_999).outcome, open.wait(1).outcome?.ending]).toEqual([null, 'cancelled']);
      expect([hidden.wait(DAY_MS).outcome, overviewOf(hidden.room).forfeitable]).toEqual([null, false]);
    }
    expect(new TimedGame(BATTLESHIP, { ...clockOf(10), places: false }).wait(DAY_MS).outcome).toBeNull();
  });

  it('lets nobody claim against a long think, and goes on into a rematch', () => {
    const { room } = new TimedGame(CHECKERS, clockOf(3_600)).begin();
    expect(claimableAt(overviewOf(room), 'player', 0)).toBeNull();
    expect(rematchOf(room).settings).toMatchObject(clockOf(3_600));
  });

  it('lasts the computer a long game, though it takes all that it allows itself', () => {
    const game = new TimedGame(TAKING_TURNS, clockOf(10), { type: 'invite' }).begin();
    const moves = () => gameOf(game.room).movesBy(game.room.state, 'player');
    while (moves() < 70) {
      game.move('owner');
      game.wait(Math.ceil(pauseBeforeMove(game.room, 500, game.now) + timeToThink(game.room, game.now)) + 30);
      expect(game.move('player')).toBe('ok');
    }
    expect(game.left.player).toBeGreaterThan(1_000);
  });
});

describe('days a move', () => {
  it('can be claimed by nobody, are not abandoned early, and lose at the deadline', () => {
    const game = new TimedGame(CHECKERS, { days: 14, isPublic: true }).begin().wait(14 * DAY_MS - 1);
    expect([game.outcome, game.submit('player', { type: 'claim', awaySince: bySeat(() => 0) })]).toEqual([
      null,
      'nothing_to_claim',
    ]);
    expect(game.wait(1).outcome).toEqual({ winner: 'player', ending: 'timeout' });
  });

  it('fire no shot for anyone, and give nobody a win before both have moved', () => {
    const [early, late] = [new TimedGame(BATTLESHIP, { days: 1 }), new TimedGame(BATTLESHIP, { days: 1 }).begin()];
    for (const game of [early, late]) game.move('owner');
    expect([early, late].map((game) => game.wait(DAY_MS).outcome.ending)).toEqual(['cancelled', 'timeout']);
  });

  it('hold for placing too, and then an invitation waits for a week', () => {
    const game = new TimedGame(BATTLESHIP, { days: 2, places: false });
    game.place('owner');
    expect([stageOf(game.wait(2 * DAY_MS - 1).room), stageOf(game.wait(1).room)]).toEqual(['preparing', 'waiting']);
    expect([game.wait(7 * DAY_MS - 1).outcome, game.wait(1).outcome?.ending]).toEqual([null, 'cancelled']);
  });
});
