import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FORK, randomLine } from '../../testing/checkers';
import { fenOf } from '../fen';
import { readGames, textOfFile } from './read';
import { MAX_PDN_BYTES } from './record';
import { writeGame } from './write';

const read = (text) => [...readGames(text)];
const cleaned = (text) => read(text).map(writeGame).join('\n');
const faultsIn = (text) => read(text).map((game) => ('cause' in game ? `${game.ply} ${game.cause.code}` : 'sound'));

const CLEAN = `[Black "José \\"Pepe\\" Müller"]
[Result "1-0"]
[GameType "21"]

1. 11-15 22-18 2. 15x22 25x18 *
`;
const TAG = '[Black "José \\"Pepe\\" Müller"]';

it.each([
  ['a result for a separator', `${TAG} 1. 11-15 22-18 2. 15x22 25x18 1-0`],
  ['x and - mixed up', `${TAG}\n1.11x15 22 - 18 2.15-22 25×18 2-0`],
  ['no numbers', `${TAG}\n11–15, 22-18, 15:22*, 25x18 1-0`],
  ['a byte-order mark, CRLF and blank lines', `\ufeff${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  ['a title', `1. My games (1946-1950), won 1-0\n=====\n% exported\n${CLEAN}\nEnd of file`],
  ['unescaped quotes and small letters', CLEAN.replaceAll('\\', '').replace('Result', 'result')],
  ['the start as a FEN', `${TAG}\n[FEN "B:W21-32:B1-12."]\n11-15 22-18 15x22 25x18 1-0`],
])('reads a file with %s like a clean one', (_, text) => {
  expect(cleaned(text)).toBe(CLEAN);
});

it('keeps comments, marks and nested variations', () => {
  const once = cleaned('{Old\n  Fourteenth} 1. 11-15!? $1 (1. 9-14 (or 9x13) 22-18) 23-19 ; solid\n*');
  expect(once).toContain('{Old Fourteenth} 1. 11-15!? $1 ( 1. 9-14 ( {or} 9x13 ) 22-18 ) 23-19 {solid} *');
  expect(cleaned(once)).toBe(once);
});

it('takes bare words for a comment', () => {
  expect(cleaned('1. 11-15White lost on time. 1-0')).toContain('1. 11-15 {White lost on time.} *');
});

it('reads positions that have no moves, with or without a separator', () => {
  expect(
    read('[FEN "W:W18:B1"]\n\n[FEN "B:W19:B2"]\n*\n[FEN "B:W20:B3"]').map(({ line }) => fenOf(line.start)),
  ).toEqual(['W:W18:B1', 'B:W19:B2', 'B:W20:B3']);
});

it('settles a short capture by the rest of the game, and writes it in full', () => {
  expect(cleaned(`[FEN "${FORK}"] 1. 6x22 10-7 *`)).toContain('1. 6x13x22 10-7 *');
  expect(faultsIn(`[FEN "${FORK}"] 1. 6x22 31-27 *`)).toEqual(['1 ambiguous_move']);
});

it.each([
  ['[GameType "20"] 1. 32-28 *', '0 other_game'],
  ['1. 34-29 *', '1 no_such_square'],
  ['1. 11-15 22-18 2. 9-13 *', '3 must_capture'],
  ['[FEN "B:W:B"] *', '0 fen_empty'],
  ['1. 11-15 c3-d4 *', '2 unreadable'],
  ['1. 11-15 {never closed\n', '2 open_comment'],
  ['1. 11-15 (9-14 *', '2 open_variation'],
  ['[Site "here\n1. 11-15 *', '0 broken_tag'],
  [`1. 11-15 ${'('.repeat(101)}`, '2 too_deep'],
])('reports %j, and spoils no other game', (bad, fault) => {
  const good = '[Event "Good"]\n1. 9-13 {fine} *\n';
  expect(faultsIn(`${good}[Event "Bad"]\n${bad}\n${good}`)).toEqual(['sound', fault, 'sound']);
});

it('takes 100 levels of nesting, and refuses a file that is too large or not UTF-8', () => {
  expect(faultsIn(`1. 11-15 ${'(9-14 '.repeat(100)}${')'.repeat(100)} *`)).toEqual(['sound']);
  expect(textOfFile(new Uint8Array(MAX_PDN_BYTES + 1))).toEqual({ fault: 'too_large' });
  expect(textOfFile(Buffer.from(CLEAN, 'latin1'))).toEqual({ fault: 'not_utf8' });
});

it('reads back any game that it writes, whatever the players are called', () => {
  const names = fc.string({ unit: fc.constantFrom(...'a"\\[]{}( *1é”') });
  fc.assert(
    fc.property(fc.nat(), names, (seed, name) => {
      const line = randomLine(seed);
      const [game, ...others] = read(
        writeGame({ tags: new Map([['Black', name]]), line, result: '0-1', notes: new Map() }),
      );
      expect([game.line, game.tags.get('Black'), game.result, others]).toEqual([line, name, '0-1', []]);
    }),
    { numRuns: 300 },
  );
});

it('reads its own output back unchanged, from any jumble of PDN', () => {
  const pieces = [
    '[Event "a"]',
    '\n',
    ' ',
    '1.',
    '11-15',
    '23-19',
    '{',
    '}',
    '(',
    ')',
    '!',
    '$2',
    '*',
    '1-0',
    'or',
    ';',
    '%',
    '[',
    '"',
    '...',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (jumble) => {
      for (const game of read(`[Site "b"]\n${jumble.join(' ')}`).filter((one) => 'line' in one)) {
        expect(cleaned(writeGame(game))).toBe(writeGame(game));
      }
    }),
    { numRuns: 5_000 },
  );
});

it.each([
  ['a title on the line of the moves', 'Old Fourteenth: 1. 11-15 23-19 *\nl. 9-13 22-18 *', [2, 2]],
  ['a title in brackets', '[Club games]\n\n[Event "a"]\n1. 9-13 *', [1]],
  ['a heading after a game with no result', '[Event "a"]\n1. 9-13\n\nGame 2\n[Event "b"]\n1. 9-14', [1, 1]],
  ['an open variation in a game without tags', '1. 11-15 (9-13 1-0\n1. 9-13 22-18 0-1', ['open_variation', 2]],
  ['a position that nothing closes', '[FEN "B:W18:B14"]\n\n[Event "b"]\n1. 11-15 *', [0, 1]],
  ['megabytes of blanks', `[Black "ł"]${' '.repeat(9e6)}9-13 {${' '.repeat(9e6)}} *`, [1]],
  ['a larger board and no GameType', '1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *', ['no_such_square']],
])('loses no game to %s', (_, text, games) => {
  expect([...readGames(text)].map((game) => game.line?.moves.length ?? game.cause.code)).toEqual(games);
});

it('keeps a comment after the result with its own game', () => {
  expect([...readGames('9-13 1-0 {resigned}\n9-14 *')].map(({ notes }) => [...notes])).toEqual([
    [[1, ['{resigned}']]],
    [],
  ]);
});
