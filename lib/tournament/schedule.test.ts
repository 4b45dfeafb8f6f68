import { describe, expect, it } from 'vitest';
import { range } from '../arrays';
import { pick, randomBelow } from '../random';
import { seeded } from '../testing/seeded';
import { PlayedTournament } from '../testing/tournaments';
import { bracketOf } from './bracket';
import { COME_BACK_MS, LATE_START_MS, MAX_ENTRANTS, MAX_WAIT_MS } from './limits';
import { checkAt } from './schedule';
import { standingsOf } from './standings';
import { gamesOf, isIn, opponentIn, playersIn, winnerOf } from './tournament';

describe('an arena', () => {
  const arena = (players) => new PlayedTournament('arena', players, { minutes: 10 });

  it('gives 2, 1 and 0, doubled after two wins in a row, and breaks ties by performance', () => {
    const played = arena(2).start();
    for (const result of ['win', 'win', 'win', 'draw', 'win', 'draw']) {
      played.finish('p1', result === 'draw' ? result : undefined);
      played.step(0);
    }
    expect(standingsOf(played.state)).toMatchObject([
      { player: 'p1', sheet: [2, 2, 4, 2, 2, 1], points: 13, tiebreak: 2_333 },
      { player: 'p0', sheet: [0, 0, 0, 1, 0, 1], points: 2, tiebreak: 1_666 },
    ]);
    const four = arena(0);
    for (const [player, rating] of Object.entries({ a: 1_900, b: 1_200, c: 1_100, d: 1_000 }))
      four.join(player, rating);
    four.start().finish('b');
    four.finish('c');
    expect(four.table).toEqual(['b 2', 'c 2', 'a 0', 'd 0']);
  });

  it('pairs those who are near in rank, and lets two meet again only when nobody else has come free', () => {
    const played = arena(4).start();
    expect(played.pairs).toEqual(['p0-p1', 'p2-p3']);
    played.finish('p0');
    expect(played.step(19_000)).toEqual([]);
    expect(played.step(1_000)).toHaveLength(1);
    for (const winner of ['p0', 'p3']) played.finish(winner);
    played.step(0);
    expect(played.pairs).toEqual(['p0-p3', 'p1-p2']);
  });

  it('pairs a person only while they are present, after a break, and not at the last moment', () => {
    const played = arena(1);
    played.join('ada', 1_500, false);
    played.away.add('ada');
    expect(played.start().pairs).toEqual([]);
    played.away.clear();
    expect(played.step(0)).toHaveLength(1);
    played.finish('ada');
    expect([played.step(6_000).length, played.step(1_000).length]).toEqual([0, 1]);
    played.finish('ada');
    expect(played.step(10 * 60_000 - 7_000 - 19_000)).toEqual([]);
  });

  it('does not count a game that is still in play at the end, but does one that is only heard of later', () => {
    const played = arena(4).start();
    const [early, late] = played.inPlay;
    expect(played.step(10 * 60_000)).toEqual([{ type: 'finished', ending: 'played' }]);
    played.apply([{ type: 'ended', game: early.game, at: played.now - 1, result: 'owner', absent: [] }]);
    played.now++;
    played.end(late.game, 'owner');
    expect(played.table.filter((line) => !line.endsWith(' 0'))).toEqual([`${early.players[0]} 2`]);
  });
});

describe('a Swiss', () => {
  it('has the upper half meet the lower, then equal scores, and breaks ties by Sonneborn-Berger', () => {
    const played = new PlayedTournament('swiss', 5, { rounds: 2 }).start();
    expect([played.pairs, played.state.byes]).toEqual([['p0-p2', 'p1-p3'], [{ round: 1, player: 'p4' }]]);
    played.finish('p0');
    played.finish('p1', 'draw');
    expect(played.step(6_999)).toEqual([]);
    played.step(1);
    expect(played.state.byes.at(-1).player).toBe('p2');
    expect(played.pairs.filter((pair) => pair.includes('p0'))).not.toEqual(['p0-p4']);
    for (const { game } of played.inPlay) played.end(game, 'draw');
    expect(played.step(0)).toEqual([{ type: 'finished', ending: 'played' }]);
    expect(
      standingsOf(played.state)
        .map(({ player, points, tiebreak }) => [player, points, tiebreak])
        .slice(0, 2),
    ).toEqual([
      ['p0', 1.5, 1.5],
      ['p4', 1.5, 0.5],
    ]);
  });

  it('takes entries until half its rounds have begun, and ends with the reason when it runs out of pairings', () => {
    const played = new PlayedTournament('swiss', 2, { rounds: 4 }).start();
    expect(played.join('late')).toBeUndefined();
    played.finish('p0');
    played.step();
    expect(played.join('later')).toBe('entries_closed');
    for (let round = 2; round <= 3; round++) {
      played.finish('late');
      played.step();
    }
    expect(played.state).toMatchObject({ round: 3, ending: 'no_pairing' });
  });

  it('waits while it is held, and pairs nobody who has missed a game until they come back', () => {
    const played = new PlayedTournament('swiss', 4, { rounds: 3 }).start();
    played.send('host', { type: 'hold', isHeld: true });
    played.finish('p0', 'void', ['owner', 'player']);
    played.finish('p1');
    expect(played.step(60_000)).toEqual([]);
    played.join('p0');
    played.send('host', { type: 'hold', isHeld: false });
    played.step(0);
    expect([played.pairs, played.table.includes('p0 0')]).toEqual([['p0-p1'], true]);
  });
});

it('a Swiss waits a while for people who have all missed a game, and costs nothing while it is held', () => {
  const played = new PlayedTournament('swiss', 0, { rounds: 3 });
  for (const player of ['a', 'b']) played.join(player, 1_500, false);
  played.start().finish('a', 'void', ['owner', 'player']);
  played.send('host', { type: 'hold', isHeld: true });
  expect(checkAt(played.state)).toBe(played.now + MAX_WAIT_MS);
  played.send('host', { type: 'hold', isHeld: false });
  expect([played.step(COME_BACK_MS - 1), played.step(1)]).toEqual([[], [{ type: 'finished', ending: 'too_few' }]]);
});

describe('a knockout', () => {
  it('counts a final that ended in a process whose clock is ahead', () => {
    const played = new PlayedTournament('knockout', 2).start();
    played.finish('p1');
    played.step(-300);
    expect([played.state.ending, ...played.table]).toEqual(['played', 'p1 1', 'p0 0']);
  });

  it('gives the byes to the top seeds, and keeps the best apart', () => {
    const played = new PlayedTournament('knockout', 5).start();
    expect(played.pairs).toEqual(['p3-p4']);
    played.finish('p4');
    played.step();
    expect(played.pairs).toEqual(['p0-p4', 'p1-p2']);
    for (const winner of ['p0', 'p2']) played.finish(winner);
    played.step();
    played.finish('p2');
    played.step(0);
    expect([played.state.ending, ...played.table]).toEqual(['played', 'p2 3', 'p0 2', 'p1 1', 'p4 1', 'p3 0']);
  });

  it('plays a draw again with the sides swapped, and after three the higher seed goes on', () => {
    const played = new PlayedTournament('knockout', 2).start();
    for (let draws = 0; draws < 3; draws++) {
      played.finish('p1', 'draw');
      played.step();
    }
    played.step(0);
    expect(played.state.games.map(({ players }) => players[0])).toEqual(['p0', 'p1', 'p0']);
    expect([played.state.ending, ...played.table]).toEqual(['played', 'p0 1', 'p1 0']);
  });

  it('sends the higher seed on if neither comes, and gives a walkover against someone who is still away', () => {
    const played = new PlayedTournament('knockout', 4).start();
    played.finish('p0', 'void', ['owner', 'player']);
    played.finish('p2');
    for (const pause of [0, 7_000, 0]) played.step(pause);
    expect([played.state.games.length, ...played.table]).toEqual([2, 'p2 2', 'p0 1', 'p1 0', 'p3 0']);
  });
});

it('a set start comes by itself, waits a while for a second player, and nothing waits for ever', () => {
  const set = (players) => new PlayedTournament('knockout', players, { startsAt: 1_060_000 });
  const [full, empty, unset] = [set(2), set(1), new PlayedTournament('swiss', 2, { rounds: 1 })];
  expect([full.step(59_999), full.step(1)]).toEqual([[], [{ type: 'started' }]]);
  expect([empty.step(60_000), empty.step(LATE_START_MS)]).toEqual([[], [{ type: 'finished', ending: 'too_few' }]]);
  expect(unset.step(MAX_WAIT_MS)).toEqual([{ type: 'finished', ending: 'expired' }]);
  full.send('host', { type: 'hold', isHeld: true });
  expect(full.step(MAX_WAIT_MS)).toEqual([{ type: 'finished', ending: 'expired' }]);
});

it('takes no more players than its limit', () => {
  expect(new PlayedTournament('knockout', MAX_ENTRANTS.knockout).join('one more')).toBe('tournament_full');
});

/** Plays a tournament out with random results, drop-outs, returns and late entries. `check` sees each step. */
function playOut(played, random, check) {
  played.apply([{ type: 'started' }]);
  for (let steps = 0; played.state.stage !== 'finished'; steps++) {
    if (steps > 500) throw new Error('It does not end');
    const before = played.state;
    const events = played.step();
    const paired = events.flatMap(({ players = [] }) => players);
    const busy = played.inPlay.flatMap(({ players }) => players);
    if (new Set(busy).size < busy.length) throw new Error('Someone is in two games');
    if (!paired.every((player) => isIn(before, player))) throw new Error('Someone who is out was paired');
    check(before, events);
    for (const { game } of played.inPlay.filter(() => random() < 0.7)) {
      const luck = random();
      if (luck < 0.02) played.end(game, 'void', ['owner', 'player']);
      else if (luck < 0.06) played.end(game, 'owner', ['player']);
      else played.end(game, pick(random, ['owner', 'owner', 'player', 'player', 'draw']));
    }
    const someone = pick(random, [...played.state.entrants.keys()]);
    pick(random, [
      () => played.send(someone, { type: 'leave' }),
      () => played.join(someone),
      () => played.join(`late${steps}`),
      () => random() < 0.2 && played.send('host', { type: 'remove', player: someone }),
      () => undefined,
    ])();
  }
  const standings = standingsOf(played.state);
  expect(standings.map(({ points }) => points)).toEqual(standings.map(({ points }) => points).sort((a, b) => b - a));
}

const SIZES = range(199).map((above) => 2 + above);

describe('at every size from 2 to 200', () => {
  it('an arena leaves free only those who have nobody to meet, and repeats no opponent while another is free', () => {
    for (const size of SIZES) {
      const played = new PlayedTournament('arena', size, { minutes: 1 });
      playOut(played, seeded(size), (before, events) => {
        const free = playersIn(before).filter(({ player }) => gamesOf(before, player).every(({ end }) => end));
        if (played.state.stage === 'running' && free.length > 2) expect(events.length, `${size}`).toBeGreaterThan(0);
        for (const { players = [] } of free.length > 2 ? events : [])
          for (const player of players)
            if (
              gamesOf(before, player)
                .at(-1)
                ?.players.every((one) => players.includes(one))
            )
              throw new Error(`${player} of ${size} met the same opponent again`);
      });
      expect(played.state.ending).toBe('played');
    }
  });

  it(
    'in a Swiss no two meet twice, nobody has two byes, sides even out, and equal scores meet',
    { timeout: 300_000 },
    () => {
      const endings = new Set();
      for (const size of SIZES) {
        const random = seeded(size);
        const played = new PlayedTournament('swiss', size, { rounds: size <= 40 ? 3 + randomBelow(random, 7) : 3 });
        playOut(played, random, (before, events) => {
          if (events[0]?.type !== 'roundBegun') return;
          const placed = events.flatMap(({ players, player }) => players ?? player ?? []);
          expect(placed.sort()).toEqual(
            playersIn(before)
              .map(({ player }) => player)
              .sort(),
          );
          const points = new Map(standingsOf(before).map((standing) => [standing.player, standing.points]));
          const gaps = events.flatMap(({ players }) =>
            players ? points.get(players[0]) - points.get(players[1]) : [],
          );
          // Each group of equal scores may have one player left over.
          if (size > 40) expect(gaps.filter(Boolean).length, `${size}`).toBeLessThan(new Set(points.values()).size + 1);
        });
        const { entrants, byes, ending } = played.state;
        expect(new Set(byes.map(({ player }) => player)).size).toBe(byes.length);
        for (const player of entrants.keys()) {
          const own = gamesOf(played.state, player);
          const balance = own.reduce((sum, { players }) => sum + (players[0] === player ? 1 : -1), 0);
          if (new Set(own.map((game) => opponentIn(game, player))).size < own.length || Math.abs(balance) > 2)
            throw new Error(`${player} of ${size} met someone twice, or is ${balance} out of balance`);
        }
        endings.add(ending);
        if (size > 20) expect(ending).toBe('played');
      }
      expect([...endings]).toEqual(expect.arrayContaining(['played', 'no_pairing']));
    },
  );

  it('a knockout has one winner, nobody plays on after a defeat, and the top seeds have the byes', () => {
    for (const size of SIZES) {
      const played = new PlayedTournament('knockout', size);
      playOut(played, seeded(size), () => undefined);
      const bracket = bracketOf(played.state);
      const unopposed = bracket[0].filter(({ players }) => players.includes(null)).map(({ winner }) => winner);
      expect(unopposed.sort()).toEqual(
        range(2 ** bracket.length - size)
          .map((seed) => `p${seed}`)
          .sort(),
      );
      expect(bracket.flat().filter(({ winner, games }) => !winner || games.length > 3)).toEqual([]);
      for (const player of played.state.seeds)
        if (
          gamesOf(played.state, player)
            .slice(0, -1)
            .some((game) => (winnerOf(game) ?? player) !== player)
        )
          throw new Error(`${player} of ${size} played on after a defeat`);
      const champion = bracket.at(-1)[0].winner;
      if (played.state.entrants.get(champion).status !== 'removed')
        expect(standingsOf(played.state)[0].player).toBe(champion);
    }
  });
});
