import { Hono } from 'hono';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import {
  FLEETS_STATISTIC,
  heatmapOf,
  layoutKey,
  layoutRulesOf,
  PLACEMENTS_STATISTIC,
} from '@/lib/battleship/statistics';
import { heatmapQuerySchema, type CountedRuleset, type HeatmapReply } from '@/lib/protocol/battleship';
import type { Services } from '../services';
import { queryOf, type Api } from './request';
import { presetCalled } from './rules-routes';

const LISTED_RULESETS = 100;

export function statsRoutes({ presets, records }: Services): Api {
  const api: Api = new Hono();

  async function fleetsCounted(key: string): Promise<number> {
    return (await records.tallies([FLEETS_STATISTIC], key)).reduce((fleets, { count }) => fleets + count, 0);
  }

  /** `id` is a preset's, or the key of a custom ruleset that has been played. */
  async function rulesCalled(id: string): Promise<LayoutRules> {
    return !presets.has(id) && (await fleetsCounted(id)) > 0 ? layoutRulesOf(id) : presetCalled(presets, id).ruleset;
  }

  api.get('/stats/rulesets', async (call) => {
    const played = await records.totalsByRuleset(FLEETS_STATISTIC, LISTED_RULESETS);
    const listed: CountedRuleset[] = [];
    for (const { id, name, ruleset } of presets.values()) {
      const key = layoutKey(ruleset);
      listed.push({ id, name, ruleset: layoutRulesOf(key), fleets: await fleetsCounted(key) });
      played.delete(key);
    }
    for (const [id, fleets] of played) listed.push({ id, name: null, ruleset: layoutRulesOf(id), fleets });
    return call.json(listed);
  });

  api.get('/stats/placements', async (call) => {
    const { rules: id, ...filter } = queryOf(call, heatmapQuerySchema);
    const rules = await rulesCalled(id);
    const counted = await records.tallies([FLEETS_STATISTIC, PLACEMENTS_STATISTIC], layoutKey(rules));
    return call.json(heatmapOf(rules, counted, filter) satisfies HeatmapReply);
  });

  return api;
}
