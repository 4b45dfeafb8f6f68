import { Hono } from 'hono';
import type { ZodType } from 'zod';
import { refusalOf, type Judgement } from '@/lib/battleship/layouts/verdict';
import { rulesetSchema, type Ruleset } from '@/lib/battleship/ruleset';
import {
  shuffleSchema,
  type CheckReply,
  type PresetListing,
  type ShuffleReply,
  type VerdictReply,
} from '@/lib/protocol/battleship';
import { refuse } from '@/lib/refusal';
import { english, errorBodyOf } from '../english';
import type { Preset, Presets } from '../presets';
import type { Services } from '../services';
import { accepted, addressOf, bodyOf, limit, Refused, type Api, type Call } from './request';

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

  async function rulesIn<T extends Ruleset>(call: Call, schema: ZodType<T>): Promise<T> {
    await limit(services, 'layouts', addressOf(call));
    return bodyOf(call, schema);
  }

  api.post('/rules/verdict', async (call) =>
    call.json(withReason(await workers.judge(await rulesIn(call, rulesetSchema)))),
  );

  api.post('/rules/check', async (call) => {
    const counted = await workers.count(await rulesIn(call, rulesetSchema), call.req.raw.signal);
    return call.json({ ...counted, ...withReason(counted), layouts: String(counted.layouts) } satisfies CheckReply);
  });

  api.post('/rules/shuffle', async (call) => {
    const ships = accepted(await workers.shuffle(await rulesIn(call, shuffleSchema)));
    return call.json({ ships } satisfies ShuffleReply);
  });

  return api;
}
