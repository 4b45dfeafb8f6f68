import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { GroupCommit } from './group-commit';

async function outcomesOf(isLost, isTaken) {
  const commits = [];
  const group = new GroupCommit(
    async (writes) => commits.push(writes.length) && !writes.some(({ append }) => isLost(append.gameId)),
    async ({ gameId }) => isTaken(gameId),
  );
  const outcomes = await Promise.all(range(100).map((gameId) => group.add({ append: { gameId } })));
  expect(outcomes).toEqual(range(100).map((gameId) => (isLost(gameId) ? 'conflict' : 'stored')));
  return commits;
}

it('stores the rest of a batch in one more commit, however many of its writes have lost a race', async () => {
  const isEven = (gameId) => gameId % 2 === 0;
  expect(await outcomesOf(isEven, isEven)).toEqual([100, 50]);
});

it('finds a write that fails for another reason, and stores all the others', async () => {
  expect(
    (
      await outcomesOf(
        (gameId) => gameId === 37,
        () => false,
      )
    ).length,
  ).toBeLessThan(16);
});
