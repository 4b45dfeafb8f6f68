import type { BySeat, Seat } from '../../seat';
import type { RoundReport, Strike } from '../events';
import { type Cell, cellAt, type Grid, indexOf } from '../grid';
import { covers, type Ship } from '../ship';
import { isDamage } from '../shots';

export const CERTAINTY = 1_000;

/** The odds that each seat fired by in one round, by cell in reading order. Null for one that did not fire. */
export type RoundOdds = BySeat<readonly number[] | null>;

export interface Chance extends Cell {
  /** From 0 to 1. */
  readonly odds: number;
}

export interface JudgedShot {
  readonly round: number;
  readonly chosen: Chance;
  /** The chosen cell itself, unless a likelier one was passed over for it. */
  readonly best: Chance;
  readonly isHit: boolean;
}

export interface ShotScores {
  readonly shots: readonly JudgedShot[];
  /** The mean of each shot's odds over the best on offer, from 0 to 1. Null without a shot. */
  readonly accuracy: number | null;
  readonly hits: number;
  /** The sum of the shots' odds. Hits beyond it were luck. */
  readonly expected: number;
}

/** Sampled odds are good to about this, so a smaller loss is not worth a mention. */
export const MIN_COST = 0.05;

function likeliest(grid: Grid, odds: readonly number[], count: number): Chance[] {
  return odds
    .map((chance, index) => ({ ...cellAt(grid, index), odds: chance / CERTAINTY }))
    .sort((a, b) => b.odds - a.odds)
    .slice(0, count);
}

const MAX_ADVISED = 4;
/** Sampling cannot tell odds this close apart. */
const NEAR_TIE = 0.97;

/** The few cells that the coach points out. Known cells have no odds, and are never among them. */
export function advised(grid: Grid, odds: readonly number[]): Chance[] {
  const best = likeliest(grid, odds, MAX_ADVISED);
  return best.filter((cell) => cell.odds > 0 && cell.odds >= NEAR_TIE * (best[0]?.odds ?? 0));
}

/** A salvo's shots are held against as many of the likeliest cells. */
function judged(grid: Grid, round: number, strikes: readonly Strike[], odds: readonly number[]): JudgedShot[] {
  const passedOver = likeliest(grid, odds, strikes.length).filter((cell) => !covers(strikes, cell));
  return strikes
    .map((strike) => ({
      isHit: isDamage(strike),
      chosen: { x: strike.x, y: strike.y, odds: (odds[indexOf(grid, strike)] ?? 0) / CERTAINTY },
    }))
    .sort((a, b) => a.chosen.odds - b.chosen.odds)
    .map((shot, worst) => {
      const better = passedOver[worst];
      return { ...shot, round, best: better && better.odds > shot.chosen.odds ? better : shot.chosen };
    });
}

function shotCost({ best, chosen }: JudgedShot): number {
  return best.odds - chosen.odds;
}

export function shotScoresOf(
  grid: Grid,
  history: readonly RoundReport[],
  review: readonly RoundOdds[],
  seat: Seat,
): ShotScores {
  const shots = history.flatMap((report, index) =>
    judged(grid, report.round, report[seat], review[index]?.[seat] ?? []),
  );
  const sum = (figure: (shot: JudgedShot) => number): number => shots.reduce((total, shot) => total + figure(shot), 0);
  return {
    shots,
    accuracy:
      shots.length === 0
        ? null
        : sum(({ chosen, best }) => (best.odds > 0 ? chosen.odds / best.odds : 1)) / shots.length,
    hits: sum(({ isHit }) => Number(isHit)),
    expected: sum(({ chosen }) => chosen.odds),
  };
}

export function costliest({ shots }: ShotScores, count: number): JudgedShot[] {
  return shots
    .filter((shot) => shotCost(shot) >= MIN_COST)
    .sort((a, b) => shotCost(b) - shotCost(a))
    .slice(0, count);
}

/** `cells` without these fleets, which it counts already. */
export function withoutFleets(cells: readonly (readonly number[])[], fleets: readonly (readonly Ship[])[]): number[][] {
  return cells.map((row, y) =>
    row.map((count, x) => Math.max(0, count - fleets.filter((fleet) => covers(fleet.flat(), { x, y })).length)),
  );
}

/** How popular a fleet's cells are with two or more other `fleets`, over how popular each of theirs is with the rest. */
export function predictabilityOf(
  fleet: readonly Ship[],
  cells: readonly (readonly number[])[],
  fleets: number,
): number {
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  const own = fleet.flat().map(({ x, y }) => (cells[y]?.[x] ?? 0) / fleets);
  const usual = sum(cells.flat().map((count) => (count * (count - 1)) / (fleets - 1))) / sum(cells.flat());
  return usual === 0 ? 1 : sum(own) / own.length / usual;
}
