import { Hono } from 'hono';
import { rowsOf } from '@/lib/battleship/grid';
import {
  coverageOf,
  FLEETS_STATISTIC,
  layoutKey,
  countedRulesOf,
  placementsIn,
  placementsQuery,
  type CountedRules,
} from '@/lib/battleship/statistics';
import {
  heatmapQuerySchema,
  oddsQuerySchema,
  type CountedRuleset,
  type HeatmapReply,
  type OddsReply,
} from '@/lib/protocol/battleship';
import { refuse } from '@/lib/refusal';
import type { Services } from '../services';
import { addressOf, limit, queryOf, Refused, type Api } from './request';
import { presetCalled } from './rules-routes';

const LISTED_RULESETS = 100;

export function statsRoutes(services: Services): Api {
  const { presets, records, workers } = services;
  const api: Api = new Hono();

  async function fleetsCounted(key: string): Promise<number> {
    return placementsIn(await records.tallies({ statistics: [FLEETS_STATISTIC], ruleset: key }), undefined).fleets;
  }

  /** `id` is a preset's, or the key of a custom ruleset that has been played. */
  async function rulesCalled(id: string): Promise<CountedRules> {
    return !presets.has(id) && (await fleetsCounted(id)) > 0 ? countedRulesOf(id) : presetCalled(presets, id).ruleset;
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
    const rules = await rulesCalled(id);
    const { fleets, placements } = placementsIn(await records.tallies(placementsQuery(rules)), origin);
    return call.json({ fleets, cells: coverageOf(rules, placements, size) } satisfies HeatmapReply);
  });

  api.get('/stats/odds', async (call) => {
    await limit(services, 'layouts', addressOf(call));
    const { rules: id, size } = queryOf(call, oddsQuerySchema);
    const rules = await rulesCalled(id);
    if (rules.fleet !== 'fixed') throw new Refused(refuse('no_fixed_fleet'));
    const uniform = await workers.odds(rules);
    if (!uniform) throw new Refused(refuse('try_again'));
    const maps = Object.entries(uniform.odds).filter(([other]) => !size || Number(other) === size);
    const cells = rowsOf(rules, ({ x, y }) => maps.reduce((odds, [, map]) => odds + (map[y]?.[x] ?? 0), 0));
    return call.json({ exact: uniform.exact, cells } satisfies OddsReply);
  });

  return api;
}
