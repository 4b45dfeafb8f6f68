import { writeFileSync } from 'node:fs';
import { freshSearch, iterativeDeepening } from '@/lib/checkers/bots/bot';
import { ALL_PIECES, evaluate, taper, TERMS, WEIGHTS } from '@/lib/checkers/bots/evaluate';
import { endOf, positionAt, quietPositions } from '@/lib/checkers/line';
import { forwardOf, jumpersOf } from '@/lib/checkers/movegen';
import { type LegalMove, legalMoves } from '@/lib/checkers/moves';
import { otherColour, type Position, START } from '@/lib/checkers/position';
import { countOf } from '@/lib/checkers/squares';
import { pick, shuffled } from '@/lib/random';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { mean, rounded } from '../report';
import { type Options, runAll } from '../runner';

// Fits the evaluation's weights to the results of the engine's games against itself.

const WEIGHTS_FILE = 'lib/checkers/bots/weights.json';
const RANDOM_PLIES = 7;
const DEPTH = 5;
const GAMES_PER_JOB = 100;
/** A lead of this much makes the odds of winning e to one. */
const SCALE = 60;
const EPOCHS = 12;
const RATE = 1.5;
/** Keeps a term that is seldom seen near where it was. */
const L2_PENALTY = 0.002;

interface Sample {
  readonly position: Position;
  /** For the side to move, from 0 to 1: half the game's result, and half what the search expected. */
  readonly outcome: number;
}

function expectation(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

function isCalm({ black, white, kings }: Position): boolean {
  return (
    jumpersOf(black, white, kings, forwardOf('black')) === 0 && jumpersOf(white, black, kings, forwardOf('white')) === 0
  );
}

export function selfPlay(seed: number): Sample[] {
  const context = seededContext(seed);
  return Array.from({ length: GAMES_PER_JOB }).flatMap(() => {
    const search = freshSearch();
    const line = { start: START, moves: [] as LegalMove[] };
    const seen: { position: Position; score: number }[] = [];
    while (!endOf(line)) {
      const position = positionAt(line);
      const { move, score } = iterativeDeepening(search, line, context, { depth: DEPTH });
      line.moves.push(line.moves.length < RANDOM_PLIES ? pick(context.random, legalMoves(position)) : move);
      if (line.moves.length > RANDOM_PLIES && isCalm(position) && quietPositions(line).length < 20)
        seen.push({ position, score });
    }
    const winner = endOf(line)?.winner;
    return seen.map(({ position, score }) => ({
      position,
      outcome: ((winner ? Number(winner === position.turn) : 0.5) + expectation(score)) / 2,
    }));
  });
}

interface Row {
  readonly terms: readonly (readonly [weight: number, amount: number])[];
  readonly outcome: number;
}

function rowFor({ position: { turn, kings, ...sides }, outcome }: Sample, units: readonly Float64Array[]): Row {
  const share = countOf(sides.black | sides.white) / ALL_PIECES;
  const terms = units.flatMap((unit, term): Row['terms'] => {
    const amount = evaluate(sides[turn], sides[otherColour(turn)], kings, forwardOf(turn), unit);
    return Math.abs(amount) < 1e-9
      ? []
      : [
          [term, amount * (1 - share)],
          [TERMS + term, amount * share],
        ];
  });
  return { terms, outcome };
}

/** One pass of gradient descent. Gives the mean squared error that it met. */
function descend(weights: number[], rows: readonly Row[], rate: number): number {
  return mean(
    rows.map(({ terms, outcome }) => {
      const error =
        expectation(terms.reduce((score, [at, amount]) => score + (weights[at] ?? 0) * amount, 0)) - outcome;
      for (const [at, amount] of terms) {
        const weight = weights[at] ?? 0;
        weights[at] = weight - rate * (error * amount + (L2_PENALTY * (weight - (WEIGHTS[at] ?? 0))) / SCALE);
      }
      return error ** 2;
    }),
  );
}

export async function benchFit({ full, write }: Options): Promise<void> {
  const seeds = Array.from({ length: full ? 120 : 50 }, (_, seed) => seed);
  const units = Array.from({ length: TERMS }, (_, term) =>
    taper(WEIGHTS.map((_, index) => Number(index % TERMS === term))),
  );
  const rows = shuffled(seeded(0), (await runAll('self-play', { selfPlay }, seeds)).flat()).map((sample) =>
    rowFor(sample, units),
  );
  const weights = [...WEIGHTS];
  const before = descend(weights, rows, 0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) descend(weights, rows, RATE * 0.7 ** epoch);
  console.table({
    positions: rows.length,
    'error before': rounded(before),
    'error after': rounded(descend(weights, rows, 0)),
  });
  if (write) writeFileSync(WEIGHTS_FILE, JSON.stringify(weights.map((weight) => Math.round(weight * 10) / 10)));
}
