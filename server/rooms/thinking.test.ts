import { pino } from 'pino';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { Thinking } from './thinking';

it('hands a thread many hurried turns at once, of which only one whose search fails loses its level', async () => {
  const batches = [];
  async function botMoves(kind, turns) {
    batches.push(turns.length);
    if (turns.some(({ round, level }) => round === 7 && level === 'admiral')) throw new Error('A worker died');
    return turns.map(({ round, level }) => `${kind} ${round} ${level}`);
  }
  const thinking = new Thinking({ botMoves, threads: 1 }, () => 0, pino({ level: 'silent' }));
  const kindOf = (round) => (round % 3 === 0 ? 'checkers' : 'battleship');
  const thoughts = await Promise.all(
    range(400).map((round) =>
      thinking.moveFor(
        `address ${round}`,
        kindOf(round),
        { round, level: 'admiral', thinkingMs: Infinity },
        () => true,
      ),
    ),
  );
  expect(thoughts).toEqual(
    range(400).map((round) => ({
      move: `${kindOf(round)} ${round} ${round === 7 ? 'cadet' : 'admiral'}`,
      isFallback: round === 7,
    })),
  );
  expect(Math.max(...batches)).toBeGreaterThan(5);
});
