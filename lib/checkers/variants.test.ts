import { describe, expect, it } from 'vitest';
import { range } from '../arrays';
import { randomBelow, shuffled } from '../random';
import { fen, played, randomLine } from '../testing/checkers';
import { code, engines } from '../testing/engine';
import { seeded, seededContext } from '../testing/seeded';
import { BALLOTS } from './ballots';
import { AlphaBeta } from './bots/search';
import { endOf, nearestDraw } from './endings';
import { fenOf, readFen } from './fen';
import { cutAt, positionAt } from './line';
import { enter, NO_SQUARES, queuedLandings } from './move-input';
import { perft } from './movegen';
import { checkMove, legalMoves, notationOf } from './moves';
import { squaresIn } from './pdn/notation';
import { CROWNING_ROW, pieceOn, START, startOf } from './position';
import { bestLines, hasOneBestMove } from './review/lines';
import { faultOfSetup, withPiece } from './setting-up';
import { bitboardOf, columnOf, rowOf, squareAt, SQUARES } from './squares';
import { VARIANT_IDS, VARIANTS, writtenPath } from './variants';

const FLYING = ['russian', 'brazilian'];
const at = (names) => squaresIn(names, true);
const movesIn = (text, variant) =>
  legalMoves(fen(text, variant))
    .map(({ path, taken }) => writtenPath(path, taken !== 0, 'brazilian'))
    .sort();

// The counts are those of github.com/rhalbersma/dctl.
it.each([
  ['russian', [7, 49, 302, 1469, 7482, 37986, 190146]],
  ['brazilian', [7, 49, 302, 1469, 7473, 37628, 187302]],
])('counts the move sequences from the start in %s draughts', (variant, counts) => {
  expect(counts.map((_, depth) => perft(startOf(variant), depth + 1))).toEqual(counts);
});

describe.each(FLYING)('in %s draughts', (variant) => {
  it('White begins, and squares go by letters', () => {
    expect(fenOf(startOf(variant))).toMatch(/^W:Wa3,c3,e3,g3,.*,g1:Bb8,d8,/);
    expect(fen('W:W21-32:B1-12', variant)).toEqual(startOf(variant));
    expect(readFen('W:Wa2:Bb8', variant)).toMatchObject({ code: 'light_square', details: { square: 'a2' } });
    expect(checkMove(startOf(variant), at('c3-c5'))).toMatchObject({ details: { from: 'c3', to: 'c5' } });
  });

  it('a man captures backwards, and is not crowned on its own back row', () => {
    expect(fenOf(positionAt(played('c3xe1', fen('W:Wc3:Bd2,h8', variant))))).toBe('B:We1:Bh8');
  });

  it('a king lands anywhere beyond the piece, but must land where it can go on', () => {
    expect(movesIn('W:WKa1:Bd4', variant)).toEqual(['a1xe5', 'a1xf6', 'a1xg7', 'a1xh8']);
    expect(movesIn('W:WKa1:Bd4,g5', variant)).toEqual(['a1xf6xh4']);
    expect(movesIn('W:WKa1:Bc3,d4', variant)).toEqual(['a1-b2']);
  });

  it('a captured piece stays in the way until the move ends', () => {
    // The Turkish stroke: from e3 the king could take c5, if d4 were gone.
    expect(movesIn('W:WKa1:Bd4,g5,g3,c5', variant).filter((move) => move.includes('f2'))).toEqual(['a1xf6xh4xf2']);
  });

  it('a man may go round either way, and that is one move to count', () => {
    const circle = 'W:We3:Bd4,f4,d6,f6';
    expect(movesIn(circle, variant)).toEqual(['e3xc5xe7xg5xe3', 'e3xg5xe7xc5xe3']);
    expect(perft(fen(circle, variant), 1)).toBe(1);
  });

  it('a king’s landing square is picked with one tap, and a long move can be queued', () => {
    const position = fen('W:WKa1:Bc3,f6', variant);
    expect(enter(position, enter(position, NO_SQUARES, at('a1')[0]), at('h8')[0]).after.black).toBe(0);
    expect(queuedLandings({ ...position, turn: 'black' }, at('a1'))).toContain(at('h8')[0]);
  });

  it('the search finds the moves that the rules allow', () => {
    const search = new AlphaBeta(code, 12);
    const reached = range(12).flatMap((seed) => randomLine(seed, startOf(variant)).moves.map(({ after }) => after));
    for (const position of reached) expect(search.perft(position, 3)).toBe(perft(position, 3));
  });

  it('the engine has a network of its own', () => {
    const { english, [variant]: own } = code.weights;
    expect([own.length, own.equals(english)]).toEqual([english.length, false]);
  });

  it('the Captain beats the Cadet', () => {
    const wins = range(6).filter((seed) => {
      const [line, context] = [{ start: startOf(variant), moves: [] }, seededContext(seed)];
      const captain = seed % 2 === 0 ? 'white' : 'black';
      while (!endOf(line))
        line.moves.push(engines.chooseMove(line, positionAt(line).turn === captain ? 'captain' : 'cadet', context));
      return endOf(line).winner === captain;
    });
    expect(wins.length).toBeGreaterThanOrEqual(5);
  });
});

it('crowns a man in the middle of a capture in Russian draughts alone', () => {
  expect(movesIn('W:Wb6:Bc7,f6', 'russian')).toEqual(['b6xd8xg5', 'b6xd8xh4']);
  expect(movesIn('W:Wb6:Bc7,f6', 'brazilian')).toEqual(['b6xd8']);
  const after = (variant) => fenOf(positionAt(played('b6xf6', fen('W:Wb6:Bc7,e7,h2', variant))));
  expect(FLYING.map(after)).toEqual(['B:WKf6:Bh2', 'B:Wf6:Bh2']);
});

it('makes a player take the most in Brazilian draughts alone', () => {
  const choice = 'W:Wa3,g3:Bb4,b6,f4';
  expect(FLYING.map((variant) => movesIn(choice, variant))).toEqual([['a3xc5xa7', 'g3xe5'], ['a3xc5xa7']]);
  expect(checkMove(fen(choice, 'brazilian'), at('g3xe5'))).toMatchObject({ code: 'must_take_most' });
  const written = (variant) => notationOf(fen(choice, variant), checkMove(fen(choice, variant), at('a3xa7')).value);
  expect(FLYING.map(written)).toEqual(['a3:a7', 'a3xa7']);
});

/** By rows and columns, as the rule books put it. Each move is its squares, its victims, and whether a king then stands there. */
function plainMoves(position) {
  const { turn, variant } = position;
  const rules = VARIANTS[variant];
  const [ahead, farRow] = turn === 'black' ? [1, 7] : [-1, 0];
  const ways = [-1, 1].flatMap((rows) => [-1, 1].map((columns) => [rows, columns]));
  const ray = (from, [rows, columns]) =>
    range(7).flatMap((step) => squareAt(rowOf(from) + (step + 1) * rows, columnOf(from) + (step + 1) * columns) ?? []);
  function run(squares, isFree, isKing) {
    const blocked = squares.findIndex((square) => !isFree(square));
    return squares.slice(0, blocked < 0 ? undefined : blocked).slice(0, isKing && rules.kingsFly ? undefined : 1);
  }
  function captures(path, victims, isKing) {
    const isFree = (square) => square === path[0] || !pieceOn(position, square);
    return ways.flatMap((way) => {
      if (!isKing && way[0] !== ahead && !rules.menCaptureBackwards) return [];
      const squares = ray(path.at(-1), way);
      const gap = isKing && rules.kingsFly ? run(squares, isFree, true).length : 0;
      const victim = squares[gap];
      if (!victim || isFree(victim) || pieceOn(position, victim).colour === turn || victims.includes(victim)) return [];
      const landed = run(squares.slice(gap + 1), isFree, isKing).map((to) => ({
        path: [...path, to],
        victims: [...victims, victim],
        isKing: isKing || (rules.crownsInCapture && rowOf(to) === farRow),
      }));
      const longer = landed.flatMap((one) => captures(one.path, one.victims, one.isKing));
      return longer.length > 0 ? longer : landed;
    });
  }
  const own = SQUARES.filter((square) => pieceOn(position, square)?.colour === turn).map((from) => ({
    from,
    ...pieceOn(position, from),
  }));
  const all = own.flatMap(({ from, isKing }) => captures([from], [], isKing));
  const most = Math.max(...all.map(({ victims }) => victims.length));
  const steps = own.flatMap(({ from, isKing }) =>
    ways
      .filter(([rows]) => isKing || rows === ahead)
      .flatMap((way) => run(ray(from, way), (square) => !pieceOn(position, square), isKing))
      .map((to) => ({ path: [from, to], victims: [], isKing })),
  );
  return (all.length > 0 ? all.filter(({ victims }) => !rules.mustTakeMost || victims.length === most) : steps).map(
    ({ path, victims, isKing }) => `${path} ${bitboardOf(victims)} ${isKing || rowOf(path.at(-1)) === farRow}`,
  );
}

it.each(VARIANT_IDS)('finds the %s moves that a plain generator does, and so does the search', (variant) => {
  const search = new AlphaBeta(code, 12);
  for (const seed of range(1_500)) {
    const random = seeded(seed);
    const squares = shuffled(random, SQUARES);
    const [black, white] = [0, 1].map(() => bitboardOf(squares.splice(0, 1 + randomBelow(random, 12))));
    const crowned = bitboardOf(SQUARES.filter(() => random() < 0.3));
    const kings = (black & (crowned | CROWNING_ROW.black)) | (white & (crowned | CROWNING_ROW.white));
    const position = { black, white, kings, variant, turn: seed % 2 ? 'black' : 'white' };
    const ours = legalMoves(position).map(
      ({ path, taken, after }) => `${path} ${taken} ${pieceOn(after, path.at(-1)).isKing}`,
    );
    expect(ours.sort(), fenOf(position)).toEqual(plainMoves(position).sort());
    expect(search.perft(position, 2), fenOf(position)).toBe(perft(position, 2));
  }
});

describe('a game with flying kings is drawn', () => {
  /** Kings' moves that offer no capture and repeat no position. */
  function marking(text, plies, isAllowed = Boolean) {
    const line = { start: fen(text, 'russian'), moves: [] };
    const random = seeded(1);
    const seen = new Set([fenOf(line.start)]);
    function extend() {
      if (line.moves.length === plies) return true;
      const position = positionAt(line);
      return shuffled(random, legalMoves(position)).some((move) => {
        const isQuiet = pieceOn(position, move.path[0]).isKing && !legalMoves(move.after)[0]?.taken;
        if (!isQuiet || seen.has(fenOf(move.after)) || !isAllowed(move)) return false;
        seen.add(fenOf(move.after));
        line.moves.push(move);
        return extend() || void line.moves.pop();
      });
    }
    expect(extend()).toBe(true);
    return line;
  }
  const endsOf = (line) => [endOf(cutAt(line, line.moves.length - 1)), endOf(line)?.by];
  const LONG = bitboardOf(at('a1 b2 c3 d4 e5 f6 g7 h8'));

  it('after 15 moves each by kings alone', () => {
    expect(endsOf(marking('W:WKc1,a3,h2:BKf8,a7,h6', 30))).toEqual([null, 'quiet']);
  });

  it('after 5 when a lone king faces two pieces, or three while it alone holds the long diagonal', () => {
    expect(endsOf(marking('W:WKc1,h2:BKf8', 10))).toEqual([null, 'ending']);
    const holds = ({ after }) => ((after.black | after.white) & LONG) === after.black;
    expect(endsOf(marking('W:WKc1,Ke1,h2:BKh8', 10, holds))).toEqual([null, 'ending']);
    expect(endOf(marking('W:WKc1,Ke1,h2:BKf8', 10, ({ after }) => (after.black & LONG) === 0))).toBeNull();
  });

  it('after 15 against three kings, even if a man moves', () => {
    expect(nearestDraw(played('a3-b4 d8-c7', fen('W:WKc1,Ke1,Kg1,a3:BKd8', 'russian')))).toEqual({
      by: 'ending',
      plies: 28,
    });
  });

  it.each([
    [30, 'W:WKa1,g1,e1:BKb8,h6'],
    [60, 'W:WKa1,g1,e1:BKb8,h6,f8'],
  ])('after %i with no capture or crowning, in %s', (moves, text) => {
    // Only the count is asked for, so the same man's move will do again and again.
    const start = fen(text, 'russian');
    const idle = { path: at('g1-h2'), taken: 0, after: start };
    const after = (plies) => nearestDraw({ start, moves: Array(plies).fill(idle) });
    expect(after(2 * moves - 1)).toEqual({ by: 'ending', plies: 1 });
  });

  it('but not in English checkers', () => {
    expect(nearestDraw(played('', fen('B:WK32:BK1')))).toEqual({ by: 'quiet', plies: 80 });
  });
});

it('has a deck of 156 ballots, all legal and each to a position of its own', () => {
  expect(new Set(BALLOTS.map((ballot) => fenOf(positionAt(played(ballot))))).size).toBe(156);
});

describe('the engine’s best lines', () => {
  const linesIn = (position) => bestLines(engines.fresh(true), played('', position), 3, 8, seededContext(1));

  it('show the shot that wins a man, as the one best move', () => {
    const position = positionAt(played('11-16 21-17 16-20 22-18'));
    const lines = linesIn(position);
    // 5x21 and 6x22 take the same two men.
    const takenIn = (moves) => moves.slice(0, 3).map(({ taken }) => taken);
    expect([lines[0].moves[0].path, takenIn(lines[0].moves)]).toEqual([
      [9, 14],
      takenIn(played('9-14 18x9 5x21', position).moves),
    ]);
    expect([lines.length, hasOneBestMove(lines), hasOneBestMove(linesIn(START))]).toEqual([3, true, false]);
  });

  it('give the exact result where the tables know it, and never by them in another variant', () => {
    expect(linesIn(fen('W:WK19,K23:B12,K28'))[0].known).toBe(1);
    expect(linesIn(fen('W:WK19,K23:B12,K28', 'russian'))[0].known).toBeNull();
  });

  it('are withheld if the time runs out', () => {
    expect(bestLines(engines.fresh(true), played(''), 3, 20, seededContext(1, 5))).toBeNull();
  });
});

it.each([
  ['B:W21-32:B1-12', 29, { colour: 'black', isKing: false }, { code: 'uncrowned', square: 29 }],
  ['B:W21-32:B1-12', 17, { colour: 'white', isKing: true }, { code: 'tooMany', colour: 'white' }],
  ['B:W21:B1', 21, undefined, { code: 'none', colour: 'white' }],
  ['B:W8:B4', 11, { colour: 'white', isKing: false }, { code: 'blocked', colour: 'black' }],
])('says what is wrong with %s once square %i is changed', (text, square, piece, fault) => {
  expect(faultOfSetup(fen(text))).toBeNull();
  expect(faultOfSetup(withPiece(fen(text), square, piece))).toMatchObject(fault);
});
