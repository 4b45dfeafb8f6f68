import { allCells, cellName, indexOf, rowsOf } from '@/lib/battleship/grid';
import { FLEETS_FOR_A_VERDICT, repetitionOf, usualHidingPlaces } from '@/lib/battleship/hiding-places';
import {
  type CountedRuleset,
  countedRulesetSchema,
  exportQuerySchema,
  habitsQuerySchema,
  type HabitsReply,
  habitsReplySchema,
  heatmapQuerySchema,
  type HeatmapReply,
  heatmapReplySchema,
  type HidingReply,
  hidingReplySchema,
  oddsQuerySchema,
  type OddsReply,
  oddsReplySchema,
} from '@/lib/battleship/protocol';
import {
  type CountedRules,
  countedRulesOf,
  coverageOf,
  FLEETS_STATISTIC,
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
import type { SiteOverview } from '@/lib/protocol/admin';
import { refuse } from '@/lib/refusal';
import { countsOf, histogramOf } from '@/lib/tallies';
import { type ApiRequest, Refused, route, type Route } from '../../http/route';
import type { Services } from '../../services';
import type { CsvRow } from '../game-api';
import type { LayoutSearches } from './layout-searches';
import { presetCalled, type Presets } from './presets';

const LISTED_RULESETS = 100;

type Statistics = Services['statistics'];

async function fleetsCounted(statistics: Statistics, key: string): Promise<number> {
  return placementsIn(await statistics.tallies({ statistics: [FLEETS_STATISTIC], ruleset: key }), undefined).fleets;
}

/** `id` is a preset's, or the key of a custom ruleset that has been played. */
async function rulesCalled(presets: Presets, statistics: Statistics, id: string): Promise<CountedRules> {
  return !presets.has(id) && /^[\w-]+$/.test(id) && (await fleetsCounted(statistics, id)) > 0
    ? countedRulesOf(id)
    : presetCalled(presets, id).ruleset;
}

async function rulesetsWithStatistics(presets: Presets, statistics: Statistics): Promise<CountedRuleset[]> {
  const played = await statistics.totalsByRuleset(FLEETS_STATISTIC, LISTED_RULESETS);
  const listed: CountedRuleset[] = [];
  for (const { id, name, ruleset } of presets.values()) {
    const key = layoutKey(ruleset);
    listed.push({ id, name, ruleset: countedRulesOf(key), fleets: await fleetsCounted(statistics, key) });
    played.delete(key);
  }
  for (const [id, fleets] of played) listed.push({ id, name: null, ruleset: countedRulesOf(id), fleets });
  return listed;
}

/** Presets that differ only in how shots are fired share theirs. */
export async function countedRulesets(presets: Presets, { statistics }: Services): Promise<SiteOverview['statistics']> {
  return [...(await statistics.totalsByRuleset(FLEETS_STATISTIC, LISTED_RULESETS))].map(([ruleset, count]) => {
    const names = [...presets.values()]
      .filter((preset) => layoutKey(preset.ruleset) === ruleset)
      .map(({ name }) => name);
    return { ruleset, name: [...new Set(names)].join(', ') || ruleset, count };
  });
}

async function heatmapOf(
  statistics: Statistics,
  rules: CountedRules,
  origin?: Origin,
  size?: number,
): Promise<HeatmapReply> {
  const { fleets, placements } = placementsIn(await statistics.tallies(placementsQuery(rules)), origin);
  return { fleets, cells: coverageOf(rules, placements, size) };
}

async function habitsOf(statistics: Statistics, rules: CountedRules, origin?: Origin): Promise<HabitsReply> {
  const tallies = await statistics.tallies({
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

/** All the figures of one ruleset. The query's `size` narrows the heatmaps. */
export async function csvRows(presets: Presets, request: ApiRequest, { statistics }: Services): Promise<CsvRow[]> {
  const { rules: id, size } = request.queryAs(exportQuerySchema);
  const rules = await rulesCalled(presets, statistics, id);
  const rows: CsvRow[] = [];
  const add = (statistic: string, counts: readonly (readonly [string | number, number])[]): void =>
    counts.forEach((count) => rows.push([presets.get(id)?.name ?? id, statistic, ...count]));
  const byCell = (cells: number[][]): [string, number][] =>
    allCells(rules).map((cell) => [cellName(cell), cells[cell.y]?.[cell.x] ?? 0]);

  for (const origin of ORIGINS) {
    const { fleets, cells } = await heatmapOf(statistics, rules, origin, size);
    add('fleets', [[origin, fleets]]);
    add(`${origin} ${size ? `ships of size ${size}` : 'fleets'} on cell`, byCell(cells));
  }
  const habits = await habitsOf(statistics, rules);
  add('first shots at cell', byCell(habits.openings));
  add('ships lying', Object.entries(habits.orientations));
  add('games by shots to win', habits.lengths);
  return rows;
}

/** Each cell's odds under uniform layouts, for the ships of one size or of all. */
async function uniformOdds(
  request: ApiRequest,
  searches: LayoutSearches,
  rules: CountedRules,
  size?: number,
): Promise<OddsReply> {
  const uniform = await request.queued('counts', () => searches.odds(rules));
  if (!uniform) throw new Refused(refuse('try_again'));
  const maps = Object.entries(uniform.odds).filter(([other]) => !size || Number(other) === size);
  const cells = rowsOf(rules, ({ x, y }) => maps.reduce((odds, [, map]) => odds + (map[y]?.[x] ?? 0), 0));
  return { exact: uniform.exact, cells };
}

export function statisticsRoutes(presets: Presets, searches: LayoutSearches): Route[] {
  return [
    route(
      'GET /api/me/placements',
      { summary: 'Where you tend to hide ships', player: 'needs', reply: hidingReplySchema },
      async (request, { profiles }): Promise<HidingReply> => {
        const { playerId } = await request.signedInCaller();
        await request.limit('searches');
        const places = usualHidingPlaces(await profiles.setups(playerId, 'battleship'));
        if (!places) return { fleets: 0, cells: [], repetition: null };
        const rules = countedRulesOf(places.key);
        const odds = places.fleets >= FLEETS_FOR_A_VERDICT && (await uniformOdds(request, searches, rules));
        return {
          fleets: places.fleets,
          cells: rowsOf(rules, (cell) => places.counts.get(indexOf(rules, cell)) ?? 0),
          repetition: odds ? repetitionOf(places, odds.cells.flat()) : null,
        };
      },
    ),
    route(
      'GET /api/stats/rulesets',
      { summary: 'The rulesets that have statistics', reply: countedRulesetSchema.array() },
      (_request, { statistics }) => rulesetsWithStatistics(presets, statistics),
    ),
    route(
      'GET /api/stats/placements',
      { summary: 'How many fleets covered each cell', query: heatmapQuerySchema, reply: heatmapReplySchema },
      async (request, { statistics }) => {
        const { rules, origin, size } = request.query();
        return heatmapOf(statistics, await rulesCalled(presets, statistics, rules), origin, size);
      },
    ),
    route(
      'GET /api/stats/habits',
      { summary: 'First shots, orientations and game lengths', query: habitsQuerySchema, reply: habitsReplySchema },
      async (request, { statistics }) => {
        const { rules, origin } = request.query();
        return habitsOf(statistics, await rulesCalled(presets, statistics, rules), origin);
      },
    ),
    route(
      'GET /api/stats/odds',
      { summary: 'Each cell’s odds under uniform layouts', query: oddsQuerySchema, reply: oddsReplySchema },
      async (request, { statistics }): Promise<OddsReply> => {
        await request.limit('searches');
        const { rules: id, size } = request.query();
        const rules = await rulesCalled(presets, statistics, id);
        if (rules.fleet !== 'fixed') throw new Refused(refuse('no_fixed_fleet'));
        return uniformOdds(request, searches, rules, size);
      },
    ),
  ];
}
