import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOnChange, framesOnConnect } from '@/server/socket/frames';
import { strikesOn } from '../battleship/firing';
import { shipAt } from '../battleship/ship';
import { statusOf } from '../protocol/status';
import { pick } from '../random';
import { opponentOf, SEATS } from '../seat';
import { Battle, randomBattles, roomFor, shuffledFleet } from '../testing/battles';
import { seeded } from '../testing/seeded';
import { advance, parseEvents } from './fold';
import { overviewOf, viewOf } from './view';

const ATTENDANCE = { present: { owner: true, player: true } };

/** Every reply and frame that this viewer can have had, from the start of the game. */
function everythingSent(game, viewer) {
  let room = roomFor(game.ruleset);
  return game.log.map((deed) => {
    const before = viewOf(room, viewer);
    room = advance(room, deed);
    const view = viewOf(room, viewer);
    const frames = [...framesOnChange(before, view, ATTENDANCE), ...framesOnConnect(view, viewer, ATTENDANCE)];
    return JSON.stringify([view, overviewOf(room), statusOf(view, 0), frames]);
  });
}

describe('what a viewer is sent', () => {
  it('stays the same when only what is hidden from that viewer changes', () => {
    let roundsCompared = 0;
    fc.assert(
      fc.property(
        randomBattles,
        fc.constantFrom(...SEATS),
        fc.boolean(),
        ({ ruleset, seed, fleets }, hider, asGuest) => {
          const seeker = opponentOf(hider);
          const hidden = [fleets[0], shuffledFleet(ruleset, seed + 2)];
          const games = hidden.map((ships, index) => {
            const game = new Battle(ruleset);
            game.place(hider, ships, index === 0);
            game.place(seeker, fleets[1]);
            return game;
          });
          const random = seeded(seed);
          const [chart, looksAlike] = [
            () => games[0].target(seeker),
            (a, b) => JSON.stringify(a) === JSON.stringify(b),
          ];
          const canSeek = () =>
            games[0].unknownTo(seeker).filter((cell) => {
              const [one, other] = hidden.map((ships) =>
                strikesOn({ fleet: ships.map(shipAt), chart: chart() }, [cell]),
              );
              return looksAlike(one, other) && one[0].result !== 'sink';
            });
          const harmless = () =>
            games[0]
              .unknownTo(hider)
              .filter((cell) => strikesOn(games[0].room.state.sides[seeker], [cell])[0].result !== 'sink');

          for (let rounds = seed % 12; rounds > 0 && canSeek().length > 0 && harmless().length > 0; rounds--) {
            const shots = { [seeker]: pick(random, canSeek()), [hider]: pick(random, harmless()) };
            for (const game of games) game.round(shots.owner, shots.player);
            roundsCompared++;
          }
          const open = games[0].unknownTo(hider);
          games[0].fire(hider, open[0]);
          games[1].fire(hider, open.at(-1));

          const viewer = asGuest ? 'guest' : seeker;
          expect(everythingSent(games[1], viewer)).toEqual(everythingSent(games[0], viewer));
        },
      ),
      { numRuns: 200 },
    );
    expect(roundsCompared).toBeGreaterThan(500);
  });

  it('never holds a token’s hash, and holds both fleets once the game is over', () => {
    fc.assert(
      fc.property(randomBattles, fc.constantFrom(...SEATS, 'guest'), ({ ruleset, seed, fleets }, viewer) => {
        const game = Battle.between(ruleset, ...fleets).playOut(seed);
        expect(everythingSent(game, viewer).join()).not.toContain('-hash');
        expect(game.view(viewer).table.fleets).toEqual({ owner: fleets[0].map(shipAt), player: fleets[1].map(shipAt) });
      }),
      { numRuns: 20 },
    );
  });
});

it('a log, stored as JSON and read again, folds to the same room', () => {
  fc.assert(
    fc.property(randomBattles, ({ ruleset, seed, fleets }) => {
      const game = Battle.between(ruleset, ...fleets).playOut(seed);
      const empty = roomFor(ruleset);
      const stored = JSON.parse(JSON.stringify(game.log));
      expect(
        stored.reduce((room, deed) => advance(room, { ...deed, events: parseEvents(room, deed.events) }), empty),
      ).toEqual(game.room);
    }),
  );
});
