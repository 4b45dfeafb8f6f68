import { expect, it } from 'vitest';
import { runOf, shareBeaten } from './sharing';

it('a run has a sign for each shot, twelve to a line', () => {
  expect(runOf([...Array(11).fill('miss'), 'hit', 'sink'])).toEqual([`${'🟦'.repeat(11)}🟧`, '💥']);
});

it('a hunter is compared with the others, and beats none of their equals', () => {
  expect(
    shareBeaten(
      [
        [30, 1],
        [40, 2],
        [50, 2],
      ],
      40,
    ),
  ).toBe(0.5);
  expect(shareBeaten([[40, 1]], 40)).toBeNull();
});
