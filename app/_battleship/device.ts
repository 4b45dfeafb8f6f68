import type { ZodType } from 'zod';
import type { Battleship } from '@/lib/battleship/game';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import { battleshipMoveOf, presetListingSchema, sentMoveSchema, shuffleSchema } from '@/lib/battleship/protocol';
import { rulesetSchema } from '@/lib/battleship/requests';
import { parseInput } from '@/lib/protocol/input';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { accept, refuse, type Result } from '@/lib/refusal';
import usualPresets from '@/presets.json';
import type { DeviceGame } from '../game-ui';
import { inWorker } from './computer';
import { keptPresets } from './storage';

const presetsSchema = presetListingSchema.omit({ ships: true, rules: true }).array().nonempty();

/** The host's, or the usual ones in a browser that has never been sent those. */
function presets(): ReturnType<typeof presetsSchema.parse> {
  return presetsSchema.safeParse(keptPresets.get().list).data ?? presetsSchema.parse(usualPresets);
}

function route<Body, Reply>(
  schema: ZodType<Body>,
  answer: (body: Body) => Promise<Result<Reply>>,
): (body: unknown) => Promise<Result<Reply>> {
  return async (body) => {
    const parsed = parseInput(schema, body);
    return parsed.ok ? answer(parsed.value) : parsed;
  };
}

const customRules = route(rulesetSchema, async (ruleset) => {
  return refusalOf(await inWorker((tasks) => tasks.judge(ruleset))) ?? accept({ rules: CUSTOM_RULES, ruleset });
});

export const onDevice: DeviceGame<Battleship> = {
  async rulesFor({ rules = DEFAULT_PRESET, ruleset }) {
    if (typeof rules !== 'string' || rules === CUSTOM_RULES) return customRules(ruleset ?? rules);
    const preset = presets().find(({ id }) => id === rules);
    if (preset) return accept({ rules, ruleset: preset.ruleset });
    return refuse('unknown_preset', {
      presets: presets()
        .map(({ id }) => id)
        .join(', '),
    });
  },
  moveOf: (request) => battleshipMoveOf({ ...request, move: sentMoveSchema.parse(request.move) }),
  inWorker,
  routes: {
    '/games/rules': () => Promise.resolve(accept(presets())),
    '/rules/verdict': route(rulesetSchema, async (rules) => accept(await inWorker((tasks) => tasks.judge(rules)))),
    '/rules/check': route(rulesetSchema, async (rules) => {
      const counted = await inWorker((tasks) => tasks.count(rules));
      return accept({ ...counted, layouts: String(counted.layouts) });
    }),
    '/rules/shuffle': route(shuffleSchema, async (request) => {
      const fleet = await inWorker(async (tasks) => await tasks.shuffle(request));
      return fleet.ok ? accept({ ships: fleet.value }) : fleet;
    }),
  },
};
