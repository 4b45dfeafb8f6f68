import { Engine } from '@/lib/checkers/bots/engine';
import { LOGIT } from '@/lib/checkers/bots/scores';
import { endOf, quietPositions } from '@/lib/checkers/endings';
import { positionAt } from '@/lib/checkers/line';
import { sidesOf } from '@/lib/checkers/movegen';
import { type LegalMove, legalMoves } from '@/lib/checkers/moves';
import { CROWNING_ROW, isStart, type Position, startOf } from '@/lib/checkers/position';
import { bitboardOf, countOf, SQUARES } from '@/lib/checkers/squares';
import { pick, type Random, randomBelow, shuffled } from '@/lib/random';
import { seededContext } from '@/lib/testing/seeded';
import { readEndgames, readEngineCode } from '@/server/games/checkers/engine-files';
import { type EndgameTables, TABLE_PIECES, TABLE_VARIANT } from '@/lib/checkers/bots/endgames';
import type { VariantId } from '@/lib/checkers/variants';

// The engine's games against itself, as positions with what each turned out to be worth.

/** A sample is five numbers: the arguments that `evaluate` takes, and the expected result in millionths. */
export const SAMPLE_SIZE = 5;
export const MILLIONTHS = 1e6;

const RANDOM_PLIES = { least: 3, most: 10 };
const RANDOM_MOVE_RATE = 0.02;
/** The share of games that start from pieces thrown on the board, as few games would reach such endings. */
const ENDING_RATE = 0.2;
const MOST_QUIET_PLIES = 24;
/** How much of a position's worth is taken from what followed it, and not from its own search: the lambda of TD learning. */
const LAMBDA = 0.8;
const TABLE_BITS = 16;
/** A win is worth this much less for each ply that it is away, so that the engine learns to make progress. */
const DISCOUNT = 0.998;
/** The share of games that are played to the end without the tables, as the lower levels have none. */
const UNAIDED_RATE = 0.08;

function expectation(score: number): number {
  return 1 / (1 + Math.exp(-score / LOGIT));
}

function randomEnding(random: Random, variant: VariantId): Position {
  const count = 3 + randomBelow(random, 4);
  const squares = shuffled(random, SQUARES);
  const [black, white] = [count, count - randomBelow(random, 2)].map((pieces) => bitboardOf(squares.splice(0, pieces)));
  const share = random();
  const crowned = bitboardOf(SQUARES.filter(() => random() < share));
  const kings = (black! & (crowned | CROWNING_ROW.black)) | (white! & (crowned | CROWNING_ROW.white));
  return { black: black!, white: white!, kings, turn: random() < 0.5 ? 'black' : 'white', variant };
}

interface Step {
  readonly position: Position;
  readonly expected: number;
  readonly wasBestPlayed: boolean;
}

function playGame(engine: Engine, endgames: EndgameTables, seed: number, { depth, variant }: SelfPlay): Step[] {
  const context = seededContext(seed);
  const { random } = context;
  const line = {
    start: random() < ENDING_RATE ? randomEnding(random, variant) : startOf(variant),
    moves: [] as LegalMove[],
  };
  const opening = RANDOM_PLIES.least + randomBelow(random, RANDOM_PLIES.most - RANDOM_PLIES.least + 1);
  const steps: Step[] = [];
  engine.endgames = random() < UNAIDED_RATE || variant !== TABLE_VARIANT ? null : endgames;
  while (!endOf(line) && quietPositions(line).length < MOST_QUIET_PLIES) {
    const position = positionAt(line);
    if (engine.endgames && countOf(position.black | position.white) <= TABLE_PIECES) break;
    const isOpening = isStart(line.start) && line.moves.length < opening;
    // In the opening any move will do that loses no man at once.
    const { move, score, known } = engine.analyse(line, context, isOpening ? { depth: 3, noise: 130 } : { depth });
    const wasBestPlayed = random() >= RANDOM_MOVE_RATE;
    line.moves.push(wasBestPlayed ? move : pick(random, legalMoves(position)));
    if (isOpening) continue;
    steps.push({ position, expected: expectation(score), wasBestPlayed });
    if (known !== null) break;
  }
  return steps;
}

export interface SelfPlay {
  readonly variant: VariantId;
  readonly weights: Uint8Array;
  readonly firstSeed: number;
  readonly games: number;
  readonly depth: number;
}

export function selfPlay(task: SelfPlay): Int32Array {
  const { variant, weights, firstSeed, games } = task;
  const endgames = readEndgames();
  const engine = new Engine({ ...readEngineCode(), weights: { [variant]: weights } }, endgames, TABLE_BITS);
  const samples: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    let later: number | undefined;
    for (const { position, expected, wasBestPlayed } of playGame(engine, endgames, seed, task).reverse()) {
      const worth = later === undefined || !wasBestPlayed ? expected : (1 - LAMBDA) * expected + LAMBDA * (1 - later);
      later = 0.5 + DISCOUNT * (worth - 0.5);
      if (!legalMoves(position)[0]?.taken) samples.push(...sidesOf(position), Math.round(worth * MILLIONTHS));
    }
  }
  return Int32Array.from(samples);
}
