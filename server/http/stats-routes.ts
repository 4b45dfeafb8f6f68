import { Hono } from 'hono';
import { rowsOf } from '@/lib/battleship/grid';
import {
  type CountedRules,
  countedRulesOf,
  FLEETS_STATISTIC,
  layoutKey,
  placementsIn,
} from '@/lib/battleship/statistics';
import { type CountedRuleset, heatmapQuerySchema, oddsQuerySchema, type OddsReply } from '@/lib/protocol/battleship';
import { exportQuerySchema, habitsQuerySchema } from '@/lib/protocol/statistics';
import { refuse } from '@/lib/refusal';
import type { Services } from '../services';
import { checkersHabitsOf, computerRecordOf, csvOf, habitsOf, heatmapOf } from './figures';
import { addressOf, type Api, inTurn, limit, queryOf, Refused } from './request';
import { presetCalled } from './rules-routes';

const LISTED_RULESETS = 100;

export function statsRoutes(services: Services): Api {
  const { presets, statistics: records, workers } = services;
  const api: Api = new Hono();

  async function fleetsCounted(key: string): Promise<number> {
    return placementsIn(await records.tallies({ statistics: [FLEETS_STATISTIC], ruleset: key }), undefined).fleets;
  }

  /** `id` is a preset's, or the key of a custom ruleset that has been played. */
  async function rulesCalled(id: string): Promise<CountedRules> {
    return !presets.has(id) && /^[\w-]+$/.test(id) && (await fleetsCounted(id)) > 0
      ? countedRulesOf(id)
      : presetCalled(presets, id).ruleset;
  }

  api.get('/stats/rulesets', async (call) => {
    const played = await records.totalsByRuleset(FLEETS_STATISTIC, LISTED_RULESETS);
    const listed: CountedRuleset[] = [];
    for (const { id, name, ruleset } of presets.values()) {
      const key = layoutKey(ruleset);
      listed.push({ id, name, ruleset: countedRulesOf(key), fleets: await fleetsCounted(key) });
      played.delete(key);
    }
    for (const [id, fleets] of played) listed.push({ id, name: null, ruleset: countedRulesOf(id), fleets });
    return call.json(listed);
  });

  api.get('/stats/placements', async (call) => {
    const { rules: id, origin, size } = queryOf(call, heatmapQuerySchema);
    return call.json(await heatmapOf(records, await rulesCalled(id), origin, size));
  });

  api.get('/stats/habits', async (call) => {
    const { rules: id, origin } = queryOf(call, habitsQuerySchema);
    return call.json(await habitsOf(records, await rulesCalled(id), origin));
  });

  api.get('/stats/checkers', async (call) => call.json(await checkersHabitsOf(records)));

  api.get('/stats/computer', async (call) => call.json(await computerRecordOf(records)));

  api.get('/stats/export', async (call) => {
    const { rules: id, size } = queryOf(call, exportQuerySchema);
    return call.body(await csvOf(records, presets.get(id)?.name ?? id, await rulesCalled(id), size), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': 'attachment; filename="wardroom-statistics.csv"',
    });
  });

  api.get('/stats/odds', async (call) => {
    await limit(services, 'layouts', addressOf(call));
    const { rules: id, size } = queryOf(call, oddsQuerySchema);
    const rules = await rulesCalled(id);
    if (rules.fleet !== 'fixed') throw new Refused(refuse('no_fixed_fleet'));
    const uniform = await inTurn(services, call, 'counts', () => workers.odds(rules));
    if (!uniform) throw new Refused(refuse('try_again'));
    const maps = Object.entries(uniform.odds).filter(([other]) => !size || Number(other) === size);
    const cells = rowsOf(rules, ({ x, y }) => maps.reduce((odds, [, map]) => odds + (map[y]?.[x] ?? 0), 0));
    return call.json({ exact: uniform.exact, cells } satisfies OddsReply);
  });

  return api;
}
