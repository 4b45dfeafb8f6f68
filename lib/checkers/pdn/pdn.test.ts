import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { FORK, randomLine } from '../../testing/checkers';
import { fenOf } from '../fen';
import { readGames, textOfFile } from './read';
import { dateOf, MAX_PDN_BYTES } from './record';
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
  ['no numbers', `${TAG}\n11–15, 22-18, 15:22, 25x18 1-0`],
  ['a byte-order mark, CRLF and blank lines', `\ufeff${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  ['a title', `1. My games (1946-1950), won 1-0\n=====\n% exported\n${CLEAN}\nEnd of file`],
  ['unescaped quotes and small letters', CLEAN.replaceAll('\\', '').replace('Result', 'result')],
  ['squares in letters', `${TAG} 1. c3-d4 f6e5 2. d4xf6 g7:e5 1-0`],
  ['letters, and the first mover at the top', `${TAG} 1. f6-e5 c3-d4 2. e5xc3 b2xd4 1-0`],
  ['a word processor’s dashes, spaces and line breaks', `${TAG}\n1.\xa011‑15 22−18\u200b 2. 15 x\n22 25х18 1–0`],
  ['a tag that was wrapped', CLEAN.replace(' Müller', '\nMüller')],
  ['a tag that was left open', CLEAN.replace('"1-0"', '"1-0')],
  ['quotes that were lost', CLEAN.replace('"1-0"', '\ufffd1-0\ufffd')],
  ['a slip in a move’s number', CLEAN.replace('2.', '1.')],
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
  ['1. 11-15 Nf3 *', '2 unreadable'],
  ['1. 9\ufffd13 *', '1 not_utf8'],
  ['1. c3-d4 b6-b5 *', '2 light_square'],
  ['[Variant "Pool"] 1. c3-d4 *', '0 other_game'],
  ['1. 11-15 {never closed\n', '2 open_comment'],
  ['1. 11-15 (9-14 *', '2 open_variation'],
  ['[Site "here\n1. 11-15 *', '0 broken_tag'],
  [`1. 11-15 ${'('.repeat(101)}`, '2 too_deep'],
])('reports %j, and spoils no other game', (bad, fault) => {
  const good = '[Event "Good"]\n1. 9-13 {fine} *\n';
  expect(faultsIn(`${good}[Event "Bad"]\n${bad}\n${good}`)).toEqual(['sound', fault, 'sound']);
});

it('takes 100 levels of nesting, and refuses a file that is too large or in UTF-16', () => {
  expect(faultsIn(`1. 11-15 ${'(9-14 '.repeat(100)}${')'.repeat(100)} *`)).toEqual(['sound']);
  expect(textOfFile(new Uint8Array(MAX_PDN_BYTES + 1))).toEqual({ fault: 'too_large' });
  expect(textOfFile(Buffer.from(CLEAN, 'utf16le'))).toEqual({ fault: 'not_utf8' });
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
  ['a slip for a number before an opening move', '1. 11-15 23-19 2. 8-11 22-17 1. 9-13 17-14 4. 10x17 *', [7]],
  ['endless hops', '5x14 14x5 '.repeat(50_000), ['illegal_move']],
  ['numbers that start again', '1. 11-15 23-19\n\n1. 9-14 22-17\n1. 10-14* 1. 9-13', [2, 2, 1, 1]],
  ['a bad game before numbers that start again', '1. 11-15 Nf3 23-19\n\n1. 9-14', ['unreadable', 1]],
  ['a position set up in mid-game', '1. 11-15 /FEN "W:W18:B1"/ 18-14 1-5 *', [1, 2]],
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

it('joins the hops of one capture, and keeps the notes after it in place', () => {
  expect(cleaned('[FEN "B:W9,18,32:B5"] 1. 5x14 14x23 {both} 32-28 *')).toContain('1. 5x23 {both} 32-28 *');
});

it('takes the players from P1 and P2, and the side to move from the first move', () => {
  const [game] = read('[P1 "Ann"][P2 "Bo"][FEN "?:W18:B1"] 18-14 *');
  expect([game.tags.get('Black'), game.tags.get('White'), game.line.start.turn]).toEqual(['Ann', 'Bo', 'white']);
});

it.each([
  ['[Result "1-0"] 11-15 0-1', ['two_results']],
  ['[Result "Red won"] 11-15 *', ['unknown_result']],
  ['[Result "0-1"][FEN "B:W18:B14"] 14x23 *', ['result_against_board']],
  ['[White "Ann"][Black "Bo"] c3-d4 *', ['first_mover']],
  ['[FEN "?:W18:B1"] *', ['unknown_turn']],
  ['Game 1\n11-15 23-19\n\nGame 2\n9-14 22-17', ['two_games']],
  ['11-15 /W:W18:B1/ 18-14 *', ['continuation']],
  ['[Result "?"] 11-15 1-0\n[Result "*"] 11-15 0-1\n[Result "1-1"] 11-15 ½-½', []],
])('warns of %j', (text, codes) => {
  expect(read(text).flatMap(({ warnings }) => warnings.map(({ code }) => code))).toEqual(codes);
});

it('opens a file that is not UTF-8, and says in which games letters were lost', () => {
  const games = read(textOfFile(Buffer.from(`${CLEAN}[Black "Ann"] 9-13 *`, 'latin1')).text);
  expect(games.map(({ line, warnings }) => [line.moves.length, warnings.map(({ code }) => code)])).toEqual([
    [4, ['lost_letters']],
    [1, []],
  ]);
});

it.each([
  ['11-15 {c} ! 23-19', '1. 11-15! {c} 23-19'],
  ['! 11-15! ?! (9-13) ??? 23-19', '$1 1. 11-15! $6 ( 9-13 ) {???} 23-19'],
  ['11-15 ( ) ( 1. ( ) ) 23-19', '1. 11-15 23-19'],
  ['11-15 23-19 (1. ... 22-18 2. {x} 15-22-29 ..)', '1. 11-15 23-19 ( 1... 22-18 {x} 15x22x29 )'],
  ['11-15 % not 9-13\n23-19 (55 % here)', '1. 11-15 {not 9-13} 23-19 ( {55 % here} )'],
  ['11-15* 23-19*', '1. 11-15 $7 23-19'],
])('writes %j as the standard allows', (text, written) => {
  expect(cleaned(text).split('\n').at(-2)).toBe(`${written} *`);
});

it('dates a game by the player’s own calendar', () => {
  vi.stubEnv('TZ', 'America/Sao_Paulo');
  onTestFinished(vi.unstubAllEnvs);
  expect(dateOf(Date.UTC(2030, 0, 2, 1))).toBe('2030.01.01');
});
