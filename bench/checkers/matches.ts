import { cutAt, positionAt } from '@/lib/checkers/line';
import { legalMoves } from '@/lib/checkers/moves';
import { MAN } from '@/lib/checkers/bots/scores';
import { LEVELS } from '@/lib/levels';
import { seededContext } from '@/lib/testing/seeded';
import { mean, rounded } from '../report';
import type { Options } from '../runner';
import { type Match, openings, ourEngines, pairScores, type PlayedGame, playMatch, summaryOf } from './games';

const MOVE_MS = 100;
/** What a server with 100 games of checkers, or with a large crowd of all kinds, allows for a move. */
const HURRIED_MS = [50, 5];
const BALLOT_PLIES = 3;

const PAIRINGS: readonly Match[] = [
  ...HURRIED_MS.map((milliseconds): Match => ({ one: 'admiral', other: 'captain', milliseconds })),
  { one: 'cadet', other: 'random', milliseconds: MOVE_MS },
];

export async function benchCheckers({ full, only = '' }: Options): Promise<void> {
  const starts = openings(BALLOT_PLIES, full ? 100 : 30);
  const rows: Record<string, object> = {};
  for (const match of PAIRINGS) {
    const label = `${match.one as string} at ${match.milliseconds} ms against ${match.other as string}`;
    if (label.includes(only)) rows[label] = summaryOf(await playMatch(label, match, starts));
  }
  console.table(rows);
}

const JUDGED_GAMES = 40;
const JUDGING_DEPTH = 9;

/** Of the weaker side's moves in level positions: those that give a man away for nothing at once, and those that lose one later. */
function mistakesIn(games: readonly PlayedGame[]): object {
  const counts = { moves: 0, plain: 0, deep: 0 };
  for (const { line, colour } of games.slice(0, JUDGED_GAMES)) {
    const scoreAt = (ply: number, depth: number): number =>
      ourEngines().fresh(false).analyse(cutAt(line, ply), seededContext(0), { depth }).score;
    for (let ply = BALLOT_PLIES; ply < line.moves.length - 1; ply++) {
      const position = positionAt(line, ply);
      if (position.turn === colour || legalMoves(position).length === 1) continue;
      const before = scoreAt(ply, JUDGING_DEPTH);
      if (Math.abs(before) > MAN) continue;
      counts.moves++;
      if (before + scoreAt(ply + 1, JUDGING_DEPTH) < MAN) continue;
      counts[before + scoreAt(ply + 1, 1) >= MAN && line.moves[ply + 1]?.taken ? 'plain' : 'deep']++;
    }
  }
  return {
    'plain losses %': rounded((100 * counts.plain) / counts.moves),
    'deeper losses %': rounded((100 * counts.deep) / counts.moves),
  };
}

/** The time that the Admiral has on an idle server. */
const SHIPPED_MS = 500;

export async function benchLevels({ only = '', ms = SHIPPED_MS, variant }: Options): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [index, one] of LEVELS.slice(1).entries()) {
    const other = LEVELS[index] ?? one;
    const label = `${one} against ${other}`;
    if (!label.includes(only)) continue;
    const starts = openings(BALLOT_PLIES, one === 'admiral' ? 30 : Infinity, variant);
    const games = await playMatch(label, { one, other, milliseconds: ms }, starts);
    rows[label] = { ...summaryOf(games), ...mistakesIn(games) };
  }
  console.table(rows);
}

export async function benchMaterial({ full, ms = MOVE_MS, variant }: Options): Promise<void> {
  const starts = openings(BALLOT_PLIES, full ? 100 : 30, variant);
  const games = await playMatch(variant, { one: 'admiral', other: 'material', milliseconds: ms }, starts);
  console.table({ [`${variant}, at ${ms} ms against material alone`]: summaryOf(games) });
}

/** It asks whether our engine is level with the other, or this many Elo points ahead, and errs one time in twenty. */
const SOUGHT_ELO = 20;
const DECISIVE_RATIO = Math.log(0.95 / 0.05);
const OPENINGS_AT_ONCE = 100;
/** Longer openings are more in number and less even, so fewer games are drawn. */
const SEQUENTIAL = { plies: 6, openings: 1_000 };

/** The log-likelihood ratio of a sequential probability ratio test, by the normal approximation. */
function likelihoodRatio(scores: readonly number[]): number {
  const [score, sought] = [mean(scores), 1 / (1 + 10 ** (-SOUGHT_ELO / 400))];
  const variance = mean(scores.map((one) => (one - score) ** 2));
  return (scores.length * (sought - 0.5) * (2 * score - sought - 0.5)) / (2 * variance);
}

async function playUntilDecided(match: Match): Promise<PlayedGame[]> {
  const games: PlayedGame[] = [];
  const starts = openings(SEQUENTIAL.plies, SEQUENTIAL.openings);
  let ratio = 0;
  while (starts.length > 0 && !(Math.abs(ratio) >= DECISIVE_RATIO)) {
    games.push(...(await playMatch('Sequential test', match, starts.splice(0, OPENINGS_AT_ONCE))));
    ratio = likelihoodRatio(pairScores(games));
    console.log(`After ${games.length} games the log-likelihood ratio is ${rounded(ratio)}.`, summaryOf(games));
  }
  console.log(ratio >= DECISIVE_RATIO ? 'Stronger.' : ratio <= -DECISIVE_RATIO ? 'Not stronger.' : 'Undecided.');
  return games;
}

export async function benchEngine({ engine, ms = MOVE_MS, full, sequential }: Options): Promise<void> {
  if (!engine) throw new Error('Name the other engine’s command with --engine');
  const match: Match = { one: 'admiral', other: { command: engine }, milliseconds: ms };
  const games = sequential
    ? await playUntilDecided(match)
    : await playMatch('Games', match, openings(BALLOT_PLIES, full ? 100 : 30));
  const timeOf = (side: 0 | 1): number => rounded(mean(games.flatMap(({ times }) => times[side])));
  console.table({ Admiral: { ...summaryOf(games), 'ms a move': timeOf(0), 'the other’s': timeOf(1) } });
}
