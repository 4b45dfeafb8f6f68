import type { Level } from '@/lib/bot';
import { chooseMove, freshSearch, iterativeDeepening } from '@/lib/checkers/bots/bot';
import { MAN } from '@/lib/checkers/bots/evaluate';
import { endOf, type Line, positionAt } from '@/lib/checkers/line';
import { legalMoves } from '@/lib/checkers/moves';
import { type Colour, COLOURS, samePosition, START } from '@/lib/checkers/position';
import { pick, shuffled } from '@/lib/random';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { serverContext } from '@/server/workers/tasks';
import { meanAndError } from '../report';
import { type Options, runAll } from '../runner';
import { peerMove } from './peer';

type Engine = Level | 'peer' | 'random';

const MOVE_MS = 100;
/** What a server with 100 games of checkers, or with a large crowd of all kinds, allows for a move. */
const HURRIED_MS = [50, 5];
const OPENING_PLIES = 3;
/** Some openings of three plies lose a man, and would say nothing of the players. */
const FAIR_SCORE = MAN / 2;

interface Pairing {
  readonly one: Engine;
  readonly other: Engine;
  readonly opening: Line;
  /** That of `one`. */
  readonly colour: Colour;
  readonly seed: number;
  readonly milliseconds: number;
}

function openings(count: number): Line[] {
  let lines: Line[] = [{ start: START, moves: [] }];
  for (let ply = 0; ply < OPENING_PLIES; ply++) {
    lines = lines.flatMap((line) =>
      legalMoves(positionAt(line)).map((move) => ({ ...line, moves: [...line.moves, move] })),
    );
  }
  const fair = lines.filter(
    (line, index) =>
      lines.findIndex((other) => samePosition(positionAt(other), positionAt(line))) === index &&
      Math.abs(iterativeDeepening(freshSearch(), line, seededContext(0), { depth: 10 }).score) < FAIR_SCORE,
  );
  return shuffled(seeded(1), fair).slice(0, count);
}

/** The score of `one`, refereed by our rules. */
export async function playPairing({ one, other, opening, colour, seed, milliseconds }: Pairing): Promise<number> {
  const random = seeded(seed);
  const line = { ...opening, moves: [...opening.moves] };
  for (;;) {
    const end = endOf(line);
    if (end) return end.winner ? Number(end.winner === colour) : 0.5;
    const position = positionAt(line);
    const mover = position.turn === colour ? one : other;
    if (mover === 'peer') line.moves.push(await peerMove(position));
    else if (mover === 'random') line.moves.push(pick(random, legalMoves(position)));
    else line.moves.push(chooseMove(line, mover, { ...serverContext(milliseconds), random }));
  }
}

const PAIRINGS: readonly (readonly [Engine, Engine, milliseconds?: number])[] = [
  ['admiral', 'peer'],
  // A control: it shows how much a win over the peer is worth.
  ['peer', 'captain'],
  ['admiral', 'captain'],
  ...HURRIED_MS.map((milliseconds) => ['admiral', 'captain', milliseconds] as const),
  ['captain', 'cadet'],
  ['cadet', 'random'],
];

export async function benchCheckers({ full, only = '' }: Options): Promise<void> {
  const starts = openings(full ? 100 : 30).flatMap((opening) => COLOURS.map((colour) => ({ opening, colour })));
  const rows: Record<string, object> = {};
  for (const [one, other, milliseconds = MOVE_MS] of PAIRINGS) {
    const label = `${one}${milliseconds === MOVE_MS ? '' : ` hurried to ${milliseconds} ms`} against ${other}`;
    if (!label.includes(only)) continue;
    const scores = await runAll(
      label,
      { playPairing },
      starts.map((start, seed) => ({ one, other, seed, milliseconds, ...start })),
    );
    const [won, drawn, lost] = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length);
    rows[label] = { won, drawn, lost, 'score %': meanAndError(scores.map((score) => 100 * score)) };
  }
  console.log(`The Admiral has ${MOVE_MS} ms a move. The peer is rapid-draughts at depth 8.`);
  console.table(rows);
}
