import { expect, it } from 'vitest';
import { played } from '../../testing/checkers';
import { positionAt } from '../line';
import { Collection, MAX_OPENED_PLIES } from './collection';
import { readGames } from './read';

function collected(text) {
  const collection = new Collection();
  for (const game of readGames(text)) collection.add(game);
  return collection;
}

const everything = { words: '', onlyBad: false, most: 10 };

it('finds games without regard to case or accents, and opens only the sound ones', () => {
  const collection = collected('[Black "José"][Date "1954.??.??"] 11-15 {good} *\n[Black "Ann"] 11-19 *');
  expect(collection.find({ ...everything, words: 'JOSE 1954' }).headings).toMatchObject([
    { number: 1, black: 'José', occasion: '1954' },
  ]);
  expect(collection.find({ ...everything, onlyBad: true }).headings).toMatchObject([
    { number: 2, fault: { ply: 1, move: '11-19' } },
  ]);
  expect(collection.open(1).notes.get(1)).toEqual(['{good}']);
  expect(collection.open(2)).toBeUndefined();
});

it('refuses a game that is too long to list', () => {
  const shuffling = (times) => `[FEN "B:WK32:BK1"] ${'1-5 32-28 5-1 28-32 '.repeat(times)} *\n`;
  const { headings } = collected(shuffling(MAX_OPENED_PLIES / 4) + shuffling(MAX_OPENED_PLIES / 4 + 1)).find(
    everything,
  );
  expect(headings.map(({ fault }) => fault?.cause.code)).toEqual([undefined, 'too_long']);
});

const MATCH = `[Black "Tinsley, M."][White "Hellman, W."] 11-15 23-19 1-0
[Black "Hellman, W."][White "Tinsley, M."] 11-15 22-18 1/2-1/2
[Black "Tinsley, M."][White "Long"][Event "Round 1-0x"] 9-14 22-18 11-15 0-1
[Black "Long"][White "Oldbury"] 11-15 23-19 1/2-1/2`;

it.each([
  ['Tinsley - Hellman', [1, 2]],
  ['Tinsley vs Hellman', [1, 2]],
  ['tinsley–hellman', [1, 2]],
  ['1-0', [1]],
  ['Tinsley ½-½', [2]],
])('understands a search for %s', (words, numbers) => {
  expect(
    collected(MATCH)
      .find({ ...everything, words })
      .headings.map(({ number }) => number),
  ).toEqual(numbers);
});

it('says which moves its games went on with from a position, and how they ended', () => {
  const after = (moves) =>
    collected(MATCH)
      .continuationsFrom(positionAt(played(moves)))
      .map(({ move, games, results }) => [
        move.path.join('-'),
        games,
        results['1-0'],
        results['1/2-1/2'],
        results['0-1'],
      ]);
  expect(after('')).toEqual([
    ['11-15', 3, 1, 2, 0],
    ['9-14', 1, 0, 0, 1],
  ]);
  expect(after('11-15')).toEqual([
    ['23-19', 2, 1, 1, 0],
    ['22-18', 1, 0, 1, 0],
  ]);
  expect(after('12-16')).toEqual([]);
});

it('suggests the rules that would read most of its games', () => {
  const russian = '[FEN "W:Wd4,g1:Bc3,h8"] 1. d4:b2 *\n';
  expect([russian + russian + MATCH.split('\n')[0], russian + MATCH].map((text) => collected(text).suggestion)).toEqual(
    ['russian', undefined],
  );
});
