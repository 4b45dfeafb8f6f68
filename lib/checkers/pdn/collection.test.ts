import { expect, it } from 'vitest';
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
