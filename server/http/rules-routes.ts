import { Hono } from 'hono';
import type { ZodType } from 'zod';
import { type Judgement, refusalOf } from '@/lib/battleship/layouts/verdict';
import { type Ruleset, rulesetSchema } from '@/lib/battleship/ruleset';
import {
  type CheckReply,
  type PresetListing,
  type ShuffleReply,
  shuffleSchema,
  type VerdictReply,
} from '@/lib/protocol/battleship';
import { refuse } from '@/lib/refusal';
import { english, errorBodyOf } from '../english';
import type { Preset, Presets } from '../presets';
import type { Services } from '../services';
import { accepted, addressOf, type Api, bodyOf, type Call, inTurn, limit, Refused } from './request';

export function presetCalled(presets: Presets, id: string): Preset {
  const preset = presets.get(id);
  if (!preset) throw new Refused(refuse('unknown_preset', { presets: [...presets.keys()].join(', ') }));
  return preset;
}

function withReason(judgement: Judgement): VerdictReply {
  const refusal = refusalOf(judgement);
  return { ...judgement, reason: refusal ? errorBodyOf(refusal).error : english('verdict.playable') };
}

export function rulesRoutes(services: Services): Api {
  const { presets, workers } = services;
  const api: Api = new Hono();

  api.get('/games/rules', (call) =>
    call.json(
      [...presets.values()].map((preset): PresetListing => ({
        ...preset,
        ships: preset.ruleset.ships,
        rules: preset.ruleset.ships,
      })),
    ),
  );

  async function searched<Rules extends Ruleset, T>(
    call: Call,
    schema: ZodType<Rules>,
    pool: 'layouts' | 'counts',
    search: (rules: Rules) => Promise<T>,
  ): Promise<T> {
    await limit(services, 'layouts', addressOf(call));
    const rules = bodyOf(call, schema);
    return inTurn(services, call, pool, () => search(rules));
  }

  api.post('/rules/verdict', async (call) =>
    call.json(withReason(await searched(call, rulesetSchema, 'layouts', (rules) => workers.judge(rules)))),
  );

  api.post('/rules/check', async (call) => {
    const counted = await searched(call, rulesetSchema, 'counts', (rules) => workers.count(rules, call.req.raw.signal));
    return call.json({ ...counted, ...withReason(counted), layouts: String(counted.layouts) } satisfies CheckReply);
  });

  api.post('/rules/shuffle', async (call) => {
    const ships = accepted(await searched(call, shuffleSchema, 'layouts', (rules) => workers.shuffle(rules)));
    return call.json({ ships } satisfies ShuffleReply);
  });

  return api;
}
