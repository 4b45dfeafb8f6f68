import { stringify } from 'csv-stringify/sync';
import { allCells, cellName, rowsOf } from '@/lib/battleship/grid';
import {
  type CountedRules,
  coverageOf,
  layoutKey,
  LENGTHS_STATISTIC,
  OPENINGS_STATISTIC,
  orientationsOf,
  type Origin,
  ORIGINS,
  PLACEMENTS_STATISTIC,
  placementsIn,
  placementsQuery,
} from '@/lib/battleship/statistics';
import { CHECKERS_STATISTICS, USUAL_START } from '@/lib/checkers/statistics';
import { GAME_KINDS, GAMES } from '@/lib/games';
import type { HeatmapReply } from '@/lib/protocol/battleship';
import type { CheckersHabits, HabitsReply, RecordRow } from '@/lib/protocol/statistics';
import type { GameResult } from '@/lib/result';
import { RECORD_STATISTIC } from '@/lib/room/record';
import { countsOf, histogramOf } from '@/lib/tallies';
import type { Services } from '../services';

type Records = Services['statistics'];

export async function heatmapOf(
  records: Records,
  rules: CountedRules,
  origin?: Origin,
  size?: number,
): Promise<HeatmapReply> {
  const { fleets, placements } = placementsIn(await records.tallies(placementsQuery(rules)), origin);
  return { fleets, cells: coverageOf(rules, placements, size) };
}

export async function habitsOf(records: Records, rules: CountedRules, origin?: Origin): Promise<HabitsReply> {
  const tallies = await records.tallies({
    statistics: [PLACEMENTS_STATISTIC, OPENINGS_STATISTIC, LENGTHS_STATISTIC],
    ruleset: layoutKey(rules),
  });
  const openings = countsOf(tallies, OPENINGS_STATISTIC);
  return {
    openings: rowsOf(rules, (cell) => openings.get(cellName(cell)) ?? 0),
    orientations: orientationsOf(placementsIn(tallies, origin).placements),
    lengths: histogramOf(tallies, LENGTHS_STATISTIC),
  };
}

export async function checkersHabitsOf(records: Records): Promise<CheckersHabits> {
  const tallies = await records.tallies({ statistics: Object.values(CHECKERS_STATISTICS), ruleset: USUAL_START });
  return {
    openings: [...countsOf(tallies, CHECKERS_STATISTICS.openings)].sort(([, a], [, b]) => b - a),
    lengths: histogramOf(tallies, CHECKERS_STATISTICS.lengths),
  };
}

export async function computerRecordOf(records: Records): Promise<RecordRow[]> {
  const rows: RecordRow[] = [];
  for (const kind of GAME_KINDS) {
    const counts = countsOf(await records.tallies({ statistics: [RECORD_STATISTIC], ruleset: kind }), RECORD_STATISTIC);
    for (const level of GAMES[kind].levels) {
      const count = (result: GameResult): number => counts.get(`${level} ${result}`) ?? 0;
      rows.push({ kind, level, results: { win: count('win'), draw: count('draw'), defeat: count('defeat') } });
    }
  }
  return rows;
}

/** All the figures of one Battleship ruleset, of checkers, and of the computer. `size` narrows the heatmaps. */
export async function csvOf(records: Records, name: string, rules: CountedRules, size?: number): Promise<string> {
  const rows: (string | number)[][] = [['game', 'rules', 'statistic', 'item', 'count']];
  const add = (
    about: readonly string[],
    statistic: string,
    counts: readonly (readonly [string | number, number])[],
  ): void => counts.forEach((count) => rows.push([...about, statistic, ...count]));
  const byCell = (cells: number[][]): [string, number][] =>
    allCells(rules).map((cell) => [cellName(cell), cells[cell.y]?.[cell.x] ?? 0]);
  const [battleship, checkers] = [
    ['battleship', name],
    ['checkers', ''],
  ] as const;

  for (const origin of ORIGINS) {
    const { fleets, cells } = await heatmapOf(records, rules, origin, size);
    add(battleship, 'fleets', [[origin, fleets]]);
    add(battleship, `${origin} ${size ? `ships of size ${size}` : 'fleets'} on cell`, byCell(cells));
  }
  const habits = await habitsOf(records, rules);
  add(battleship, 'first shots at cell', byCell(habits.openings));
  add(battleship, 'ships lying', Object.entries(habits.orientations));
  add(battleship, 'games by shots to win', habits.lengths);
  const { openings, lengths } = await checkersHabitsOf(records);
  // A spreadsheet would take 11-15 for a date.
  add(
    checkers,
    'first moves',
    openings.map(([move, count]) => [move.replace('-', ' to '), count]),
  );
  add(checkers, 'games by moves', lengths);
  for (const { kind, level, results } of await computerRecordOf(records))
    add([kind, ''], `people against the ${level}`, Object.entries(results));
  return stringify(rows, { bom: true, escape_formulas: true });
}
