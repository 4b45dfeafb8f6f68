import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { tasksOf } from '../../testing/test-server';

function analyse(input) {
  const program = tasksOf('../wardroom');
  const { stdout, status } = spawnSync(process.execPath, [program, 'analyse'], { input, encoding: 'utf8' });
  return { status, answers: stdout.trim().split('\n').map(JSON.parse) };
}

const lines = (...questions) => questions.map((question) => JSON.stringify({ ms: 20, ...question })).join('\n');

it('answers each line with a move, a score in men, and what is proved', () => {
  const start = 'B:W21-32:B1-12';
  const input = lines(
    { fen: start, moves: ['11-15', [22, 18]], variant: 'english' },
    { fen: 'W:WK19,K23:B12,K28' },
    { fen: 'B:WK18:BK4' },
    { fen: 'B:WK32:BK1', ms: 0 },
    { fen: 'B:W18:B14', moves: ['14x23'] },
    { fen: 'B:WK32:BK1,K2', moves: ['1-6', '32-28', '6-1', '28-32'] },
  );
  expect(analyse(`\uFEFF${input.replaceAll('\n', '\r\n\r\n')}`)).toEqual({
    status: 0,
    answers: [
      { move: '15x22', score: expect.closeTo(0, 0), known: null },
      { move: expect.stringMatching(/^(19|23)-/), score: 100, known: 'win' },
      { move: '4-8', score: -100, known: 'loss' },
      { move: expect.stringMatching(/^1-/), score: 0, known: 'draw' },
      { move: null, score: -100, known: 'loss' },
      { move: expect.any(String), score: 100, known: null },
    ],
  });
});

it('answers a bad line with its cause, and goes on', () => {
  const fen = 'B:W18:B14';
  const bad = lines({ fen: 'B:W33:B1' }, { fen, moves: ['14-17'] }, { fen, ms: -1 }, { fen, variant: 'frisian' });
  expect(analyse(`11-15\n${bad}\n${lines({ fen })}`)).toMatchObject({
    status: 1,
    answers: [
      { code: 'malformed', error: expect.stringContaining('JSON') },
      { code: 'no_such_square' },
      { code: 'must_capture' },
      { error: expect.stringContaining('ms:') },
      { error: expect.stringContaining('variant:') },
      { move: '14x23', known: 'win' },
    ],
  });
});
