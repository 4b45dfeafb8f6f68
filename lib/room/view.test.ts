import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { framesOnChange, framesOnConnect } from '@/server/socket/frames';
import { aimOf } from '../battleship/arsenal/orders';
import { footprintOf } from '../battleship/arsenal/weapons';
import { audit } from '../battleship/fair-play/audit';
import { extendTranscript } from '../battleship/fair-play/transcript';
import { conflictsIn } from '../battleship/fleet';
import { cellName } from '../battleship/grid';
import { battleshipStatusOf } from '../battleship/protocol';
import { covers, everyPlaceFor, kindOf, poseOf, shipAt } from '../battleship/ship';
import { pick } from '../random';
import { opponentOf, SEATS } from '../seat';
import { Battle, roomFor } from '../testing/battles';
import { battlesOf, MODES } from '../testing/modes';
import { seededContext } from '../testing/seeded';
import { advance } from './fold';
import { FORMAT_VERSION, readEvents } from './stored';
import { overviewOf, viewOf } from './view';

const ATTENDANCE = { present: { owner: true, player: true } };

const COMMITMENT = /\b[0-9a-f]{64}\b/g;

/** Every reply and frame that this viewer can have had, from the start of the game. */
function everythingSent(game, viewer) {
  let room = roomFor(game.ruleset);
  return game.log.map((logEntry) => {
    const before = viewOf(room, viewer);
    room = advance(room, logEntry);
    const view = viewOf(room, viewer);
    const frames = [...framesOnChange(before, view, () => ATTENDANCE), ...framesOnConnect(view, viewer, ATTENDANCE)];
    return JSON.stringify([view, overviewOf(room), battleshipStatusOf(view, 0), frames]).replace(COMMITMENT, '');
  });
}

/** The same ships, each moved at random to a place that has the same of the `probed` cells. */
function movedUnseen(ruleset, fleet, probed, random) {
  const probedPart = (ship) => ship.filter((cell) => covers(probed, cell)).map(cellName);
  const ships = fleet.map(shipAt);
  return fleet.map((pose, index) => {
    const places = everyPlaceFor(ruleset, kindOf(pose)).filter(
      (place) =>
        probedPart(place).join() === probedPart(ships[index]).join() &&
        conflictsIn(ships.with(index, place), ruleset.spacing).length === 0,
    );
    return poseOf((ships[index] = pick(random, places)), kindOf(pose));
  });
}

describe.each(Object.keys(MODES))('in %s play', (mode) => {
  it('what a viewer is sent stays the same when only what is hidden from that viewer changes', () => {
    const seen = { rounds: 0, movedFleets: 0, contacts: 0 };
    fc.assert(
      fc.property(battlesOf(mode), fc.constantFrom(...SEATS), ({ ruleset, seed, fleets }, hider) => {
        const seeker = opponentOf(hider);
        const context = seededContext(seed);
        const opened = (ships, arranged) => {
          const game = new Battle(ruleset);
          game.place(hider, ships, arranged);
          game.place(seeker, fleets[1]);
          return game;
        };
        const game = opened(fleets[0], true);
        const fired = [];
        while (!game.isOver && fired.length < seed % 14) {
          const seat = pick(context.random, game.view('guest').awaiting);
          fired.push({ seat, orders: game.anyOrders(seat, context), round: game.view(seat).round });
          game.fire(seat, fired.at(-1).orders);
        }
        if (game.isOver) return;

        const isAnnounced = ({ round }) => round < game.view('guest').round;
        const probed = fired
          .filter((fire) => fire.seat === seeker && isAnnounced(fire))
          .flatMap(({ orders }) => orders.flatMap((order) => footprintOf(ruleset, aimOf(order))));
        const elsewhere = movedUnseen(ruleset, fleets[0], probed, context.random);
        const twin = opened(elsewhere.toReversed(), false);
        const renumbered = (order) => ({ ...order, ship: elsewhere.length - 1 - order.ship });
        for (const { seat, orders, round } of fired) {
          if (seat === seeker) twin.fire(seat, orders);
          else if (!isAnnounced({ round })) twin.fire(seat, twin.anyOrders(seat, context));
          else twin.fire(seat, ruleset.fleet === 'bought' ? orders.map(renumbered).reverse() : orders);
        }

        for (const viewer of [seeker, 'guest'])
          expect(everythingSent(twin, viewer)).toEqual(everythingSent(game, viewer));
        seen.rounds += game.view('guest').history.length;
        seen.movedFleets += Number(JSON.stringify(elsewhere.map(shipAt)) !== JSON.stringify(fleets[0].map(shipAt)));
        seen.contacts += game.target(seeker).marks.filter((mark) => mark === 'contact').length;
      }),
    );
    expect(seen.rounds).toBeGreaterThan(80);
    expect(seen.movedFleets).toBeGreaterThan(30);
    expect(seen.contacts > 0).toBe(mode === 'arsenal');
  });

  it('a game ends, no view holds a token’s hash, and the last holds both fleets', () => {
    fc.assert(
      fc.property(battlesOf(mode), fc.constantFrom(...SEATS, 'guest'), ({ ruleset, seed, fleets }, viewer) => {
        const game = Battle.between(ruleset, ...fleets).playOut(seed);
        expect(everythingSent(game, viewer).join()).not.toContain('-hash');
        const { table, winner } = game.view(viewer);
        for (const [index, seat] of SEATS.entries()) {
          expect(new Set(table.fleets[seat])).toEqual(new Set(fleets[index].map(shipAt)));
          expect(game.target(opponentOf(seat)).wrecks.length < fleets[index].length).toBe(seat === winner);
        }
      }),
      { numRuns: 15 },
    );
  });

  it('an honest game is verified, and no salt is sent before its end', () => {
    fc.assert(
      fc.property(battlesOf(mode), fc.constantFrom(...SEATS), ({ ruleset, seed, fleets }, seat) => {
        const game = Battle.between(ruleset, ...fleets);
        let kept = extendTranscript(undefined, game.view(seat), seat);
        game.playOut(seed, () => (kept = extendTranscript(kept, game.view(seat), seat)));
        expect(audit(JSON.parse(JSON.stringify(kept)), game.view(seat), seat)).toEqual({ is: 'verified' });
        const salt = game.view(seat).table.salts[opponentOf(seat)];
        const sent = everythingSent(game, seat);
        expect(sent.filter((frames) => frames.includes(salt))).toEqual(sent.slice(-1));
      }),
      { numRuns: 15 },
    );
  });

  it('each update turns the view before it into the next', () => {
    fc.assert(
      fc.property(battlesOf(mode), fc.constantFrom(...SEATS, 'guest'), ({ ruleset, seed, fleets }, viewer) => {
        let held = JSON.parse(JSON.stringify(viewOf(roomFor(ruleset), viewer)));
        for (const sent of everythingSent(Battle.between(ruleset, ...fleets).playOut(seed), viewer)) {
          const [view, , , [[, { patch }]]] = JSON.parse(sent);
          expect((held = jsonPatch.applyPatch(held, patch, true).newDocument)).toEqual(view);
        }
      }),
      { numRuns: 5 },
    );
  });

  it('a log, stored as JSON and read again, folds to the same room', () => {
    fc.assert(
      fc.property(battlesOf(mode), ({ ruleset, seed, fleets }) => {
        const game = Battle.between(ruleset, ...fleets).playOut(seed);
        const empty = roomFor(ruleset);
        const stored = JSON.parse(JSON.stringify(game.log));
        expect(
          stored.reduce(
            (room, logEntry) =>
              advance(room, {
                ...logEntry,
                events: readEvents({ json: JSON.stringify(logEntry.events), version: FORMAT_VERSION }, room),
              }),
            empty,
          ),
        ).toEqual(game.room);
      }),
      { numRuns: 40 },
    );
  });
});

it.each(['free', 'arsenal'])('in %s play, nobody learns what ships the other side has until play begins', (mode) => {
  fc.assert(
    fc.property(battlesOf(mode), ({ ruleset, fleets }) => {
      const [one, other] = fleets.map((ships) => {
        const game = new Battle(ruleset);
        game.place('owner', ships);
        return ['player', 'guest'].map((viewer) => everythingSent(game, viewer));
      });
      expect(one).toEqual(other);
    }),
    { numRuns: 20 },
  );
});
