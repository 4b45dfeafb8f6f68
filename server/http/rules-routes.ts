import { Hono } from 'hono';
import { rulesetSchema } from '@/lib/battleship/ruleset';
import type { CheckReply, PresetListing, ShuffleReply } from '@/lib/protocol/battleship';
import { refuse } from '@/lib/refusal';
import { english } from '../english';
import type { Preset, Presets } from '../presets';
import type { Services } from '../services';
import { accepted, addressOf, bodyOf, limit, Refused, type Api } from './request';

export function presetCalled(presets: Presets, id: string): Preset {
  const preset = presets.get(id);
  if (!preset) throw new Refused(refuse('unknown_preset', { presets: [...presets.keys()].join(', ') }));
  return preset;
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

  api.post('/rules/check', async (call) => {
    await limit(services, 'layouts', addressOf(call));
    const { verdict, layouts, exact } = await workers.check(await bodyOf(call, rulesetSchema));
    const reason = verdict === 'playable' ? english('verdict.playable') : english(`refusal.rules_${verdict}`);
    return call.json({ verdict, layouts: String(layouts), exact, reason } satisfies CheckReply);
  });

  api.post('/rules/shuffle', async (call) => {
    await limit(services, 'layouts', addressOf(call));
    const ships = accepted(await workers.shuffle(await bodyOf(call, rulesetSchema)));
    return call.json({ ships } satisfies ShuffleReply);
  });

  return api;
}
