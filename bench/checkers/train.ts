import { writeFileSync } from 'node:fs';
import { range } from '@/lib/arrays';
import { type Options, runAll } from '../runner';
import { Learner } from './learner';
import { SAMPLE_SIZE, selfPlay } from './self-play';
import type { VariantId } from '@/lib/checkers/variants';

// Trains the evaluation from nothing. Each generation plays itself, and the network then learns from the latest games.

const WEIGHTS_FOLDER = 'lib/checkers/bots/weights';
const GAMES_PER_JOB = 500;
/** One job in this many is held out, to report the error on. */
const HELD_OUT = 50;

interface Generation {
  readonly games: number;
  readonly depth: number;
  /** How many generations' games it learns from, its own included. */
  readonly window: number;
  /** How many positions it then draws from them, and the highest learning rate. */
  readonly draws: number;
  readonly rate: number;
}

const GENERATIONS: readonly Generation[] = [
  { games: 10_000, depth: 3, window: 1, draws: 3e6, rate: 0.003 },
  { games: 15_000, depth: 4, window: 1, draws: 6e6, rate: 0.003 },
  { games: 30_000, depth: 5, window: 1, draws: 14e6, rate: 0.003 },
  { games: 50_000, depth: 5, window: 2, draws: 30e6, rate: 0.002 },
];

function playGeneration(
  variant: VariantId,
  weights: Uint8Array,
  number: number,
  { games, depth }: Generation,
): Promise<Int32Array[]> {
  const jobs = range(games / GAMES_PER_JOB).map((job) => ({
    variant,
    weights,
    depth,
    games: GAMES_PER_JOB,
    firstSeed: number * 1e7 + job * GAMES_PER_JOB,
  }));
  return runAll(`Generation ${number}`, { selfPlay }, jobs);
}

function joined(parts: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function learnFrom(learner: Learner, jobs: readonly Int32Array[], { draws, rate }: Generation): void {
  const samples = joined(jobs.filter((_, job) => job % HELD_OUT !== 0));
  const heldOut = joined(jobs.filter((_, job) => job % HELD_OUT === 0));
  const before = learner.meanSquaredError(heldOut);
  learner.learn(samples, draws, rate);
  const after = learner.meanSquaredError(heldOut);
  console.log(
    `${samples.length / SAMPLE_SIZE} positions. The error on others went from ${before.toPrecision(4)} to ${after.toPrecision(4)}.`,
  );
}

export async function benchTrain({ write, full, variant }: Options): Promise<void> {
  const learner = new Learner(variant);
  const played: Int32Array[][] = [];
  for (const [index, generation] of GENERATIONS.slice(0, full ? undefined : -1).entries()) {
    played.push(await playGeneration(variant, index === 0 ? new Uint8Array() : learner.weights, index + 1, generation));
    learnFrom(learner, played.slice(-generation.window).flat(), generation);
  }
  if (write) writeFileSync(`${WEIGHTS_FOLDER}/${variant}.bin`, learner.weights);
}
