import { MAN } from '@/lib/checkers/bots/scores';
import { Engines } from '@/lib/checkers/bots/levels';
import { endOf } from '@/lib/checkers/endings';
import { type Line, positionAt } from '@/lib/checkers/line';
import { fenOf } from '@/lib/checkers/fen';
import { type LegalMove, legalMoves } from '@/lib/checkers/moves';
import { type Colour, COLOURS, type Position, startOf } from '@/lib/checkers/position';
import type { Level } from '@/lib/levels';
import { pick, type Random, shuffled } from '@/lib/random';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { readEndgames, readEngineCode } from '@/server/games/checkers/engine-files';
import { serverContext } from '@/server/workers/tasks';
import { mean, meanAndError } from '../report';
import { runAll } from '../runner';
import { OutsideEngine } from './outside-engine';
import { TABLE_PIECES } from '@/lib/checkers/bots/endgames';
import { sidesOf } from '@/lib/checkers/movegen';
import { countOf } from '@/lib/checkers/squares';
import type { VariantId } from '@/lib/checkers/variants';

// Games between two players, each opening with both colours, refereed by our rules.

/** One of our levels, moves at random, our search with material alone, or another program. */
type Contestant = Level | 'random' | 'material' | { readonly command: string };

/** Some openings lose a man, and would say nothing of the players. */
const FAIR_SCORE = 0.6 * MAN;
const JUDGING_DEPTH = 9;

let engines: Engines | undefined;
let materialists: Engines | undefined;
let outside: OutsideEngine | undefined;

export function ourEngines(): Engines {
  return (engines ??= new Engines(readEngineCode(), readEndgames()));
}

/** Up to `count` different openings of this many plies, in a fixed order. */
export function openings(plies: number, count: number, variant: VariantId = 'english'): Line[] {
  let lines: Line[] = [{ start: startOf(variant), moves: [] }];
  for (let ply = 0; ply < plies; ply++) {
    const longer = lines.flatMap((line) =>
      legalMoves(positionAt(line)).map((move) => ({ ...line, moves: [...line.moves, move] })),
    );
    lines = [...new Map(longer.map((line) => [fenOf(positionAt(line)), line])).values()];
  }
  const fair: Line[] = [];
  for (const line of shuffled(seeded(1), lines)) {
    const { score } = ourEngines().fresh(false).analyse(line, seededContext(0), { depth: JUDGING_DEPTH });
    if (Math.abs(score) < FAIR_SCORE && fair.push(line) === count) break;
  }
  return fair;
}

export interface Match {
  readonly one: Contestant;
  readonly other: Contestant;
  readonly milliseconds: number;
}

export interface PlayedGame {
  /** Of `one`: 1, a half or 0. */
  readonly score: number;
  /** What `one` and `other` took over each move that was not forced. */
  readonly times: readonly [number[], number[]];
  readonly line: Line;
  readonly colour: Colour;
}

async function moveOf(mover: Contestant, line: Line, milliseconds: number, random: Random): Promise<LegalMove> {
  if (mover === 'random') return pick(random, legalMoves(positionAt(line)));
  if (typeof mover === 'object') return (outside ??= new OutsideEngine(mover.command)).move(line, milliseconds);
  const context = { ...serverContext(milliseconds), random };
  if (mover !== 'material') return ourEngines().chooseMove(line, mover, context);
  materialists ??= new Engines({ ...readEngineCode(), weights: {} }, ourEngines().endgames);
  return materialists.chooseMove(line, 'admiral', context);
}

/** Between engines, playing such a position out only takes time. */
function isTableDraw(position: Position): boolean {
  const isHeld = countOf(position.black | position.white) <= TABLE_PIECES;
  return isHeld && ourEngines().endgames?.outcomeOf(...sidesOf(position)) === 0;
}

type Pairing = Match & { readonly opening: Line; readonly colour: Colour; readonly seed: number };

export async function playPairing({ one, other, opening, colour, seed, milliseconds }: Pairing): Promise<PlayedGame> {
  const random = seeded(seed);
  const line = { ...opening, moves: [...opening.moves] };
  const times: PlayedGame['times'] = [[], []];
  // Or the second game from an opening would start with what the first had found.
  for (const one of [ourEngines(), materialists]) one?.full.forget();
  for (;;) {
    const end = endOf(line) ?? (typeof other === 'object' && isTableDraw(positionAt(line)) && { winner: null });
    if (end) return { score: end.winner ? Number(end.winner === colour) : 0.5, times, line, colour };
    const [only, another] = legalMoves(positionAt(line));
    const [isOne, start] = [positionAt(line).turn === colour, performance.now()];
    line.moves.push(only && !another ? only : await moveOf(isOne ? one : other, line, milliseconds, random));
    if (another) times[isOne ? 0 : 1].push(performance.now() - start);
  }
}

export function playMatch(label: string, match: Match, starts: readonly Line[]): Promise<PlayedGame[]> {
  const pairings = starts.flatMap((opening) => COLOURS.map((colour) => ({ ...match, opening, colour })));
  return runAll(
    label,
    { playPairing },
    pairings.map((pairing, seed) => ({ ...pairing, seed })),
  );
}

/** The mean score of each opening's two games. These are independent, as single games are not. */
export function pairScores(games: readonly PlayedGame[]): number[] {
  return games.flatMap((_, at) => (at % 2 === 0 ? [mean(games.slice(at, at + 2).map(({ score }) => score))] : []));
}

export function summaryOf(games: readonly PlayedGame[]): object {
  const [won, drawn, lost] = [1, 0.5, 0].map((result) => games.filter(({ score }) => score === result).length);
  const scores = pairScores(games);
  const elo = Math.round(-400 * Math.log10(1 / mean(scores) - 1));
  return { won, drawn, lost, 'score %': meanAndError(scores.map((score) => 100 * score)), Elo: elo };
}
