import { createInterface } from 'node:readline';
import { z } from 'zod';
import { Engine } from '@/lib/checkers/bots/engine';
import { MAN } from '@/lib/checkers/bots/scores';
import { readFen } from '@/lib/checkers/fen';
import { endOf } from '@/lib/checkers/endings';
import { lineOf, positionAt } from '@/lib/checkers/line';
import { notationOf } from '@/lib/checkers/moves';
import { checkersMoveOf, writtenMoveSchema } from '@/lib/checkers/protocol';
import { parseInput } from '@/lib/protocol/input';
import { accept, refuse, type Result } from '@/lib/refusal';
import { errorBodyOf } from '../../runtime/errors';
import { serverContext } from '../../workers/tasks';
import { readEndgames, readEngineCode } from './engine-files';
import { VARIANT_IDS } from '@/lib/checkers/variants';

// `wardroom analyse`: one line of JSON in, and one out.

const MAX_MS = 3_600_000;
const MAX_MOVES = 10_000;
/** In men: what a proved win scores. */
const WON = 100;
const OUTCOMES = ['loss', 'draw', 'win'] as const;

const questionSchema = z.object({
  fen: z.string(),
  moves: z.array(writtenMoveSchema).max(MAX_MOVES).default([]),
  ms: z.number().min(0).max(MAX_MS),
  variant: z.enum(VARIANT_IDS).default('english'),
});

interface Answer {
  /** Null where the game is over. */
  readonly move: string | null;
  readonly score: number;
  readonly known: (typeof OUTCOMES)[number] | null;
}

function parseJson(text: string): Result<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse('malformed', { cause: 'a line must be one JSON object' });
  }
}

function answerTo(text: string, engine: Engine): Result<Answer> {
  const json = parseJson(text);
  const question = json.ok ? parseInput(questionSchema, json.value) : json;
  if (!question.ok) return question;
  const { fen, moves, ms, variant } = question.value;
  const start = readFen(fen, variant);
  const paths = moves.map((move) => checkersMoveOf({ move }).path);
  const line = start.ok ? lineOf(start.value, paths) : start;
  if (!line.ok) return line;
  const end = endOf(line.value);
  if (end) return accept({ move: null, score: end.winner ? -WON : 0, known: end.winner ? 'loss' : 'draw' });
  const { move, score, known } = engine.analyse(line.value, serverContext(Math.max(ms, Number.MIN_VALUE)));
  return accept({
    move: notationOf(positionAt(line.value), move),
    score: known === null ? Math.max(-WON, Math.min(WON, score / MAN)) : known * WON,
    known: known === null ? null : (OUTCOMES[known + 1] ?? null),
  });
}

export async function analyseLines(): Promise<void> {
  const engine = new Engine(readEngineCode(), readEndgames());
  for await (const text of createInterface({ input: process.stdin })) {
    if (text.trim() === '') continue;
    const answer = answerTo(text.trim(), engine);
    console.log(JSON.stringify(answer.ok ? answer.value : errorBodyOf(answer)));
    if (!answer.ok) process.exitCode = 1;
  }
}
