import { type Judgement, refusalOf } from '@/lib/battleship/layouts/verdict';
import {
  type CheckReply,
  checkReplySchema,
  type PresetListing,
  presetListingSchema,
  type ShuffleReply,
  shuffleReplySchema,
  shuffleSchema,
  type VerdictReply,
  verdictReplySchema,
} from '@/lib/battleship/protocol';
import { rulesetSchema } from '@/lib/battleship/requests';
import { type ApiRequest, route, type Route, unwrap } from '../../http/route';
import { english, errorBodyOf } from '../../runtime/errors';
import type { PoolName } from '../../workers/workers';
import type { LayoutSearches } from './layout-searches';
import type { Presets } from './presets';

function withReason(judgement: Judgement): VerdictReply {
  const refusal = refusalOf(judgement);
  return { ...judgement, reason: refusal ? errorBodyOf(refusal).error : english('verdict.playable') };
}

async function searched<Rules, T>(
  request: ApiRequest<Rules>,
  pool: PoolName,
  search: (rules: Rules) => Promise<T>,
): Promise<T> {
  await request.limit('searches');
  const rules = request.body();
  return request.queued(pool, () => search(rules));
}

export function rulesRoutes(presets: Presets, searches: LayoutSearches): Route[] {
  return [
    route('GET /api/games/rules', { summary: 'The presets', reply: presetListingSchema.array() }, () =>
      [...presets.values()].map((preset): PresetListing => ({
        ...preset,
        ships: preset.ruleset.ships,
        rules: preset.ruleset.ships,
      })),
    ),
    route(
      'POST /api/rules/verdict',
      { summary: 'Whether a ruleset is playable', body: rulesetSchema, reply: verdictReplySchema },
      async (request) => withReason(await searched(request, 'checks', (rules) => searches.judge(rules))),
    ),
    route(
      'POST /api/rules/check',
      { summary: 'The verdict, and the number of layouts', body: rulesetSchema, reply: checkReplySchema },
      async (request): Promise<CheckReply> => {
        const counted = await searched(request, 'counts', (rules) => searches.count(rules, request.signal));
        return { ...counted, ...withReason(counted), layouts: String(counted.layouts) };
      },
    ),
    route(
      'POST /api/rules/shuffle',
      { summary: 'A fair random layout', body: shuffleSchema, reply: shuffleReplySchema },
      async (request): Promise<ShuffleReply> => ({
        ships: unwrap(await searched(request, 'checks', (rules) => searches.shuffle(rules))),
      }),
    ),
  ];
}
