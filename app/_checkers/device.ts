import type { Checkers } from '@/lib/checkers/game';
import { checkersCreateSchema, checkersMoveOf, checkersRulesFor, moveRequestSchema } from '@/lib/checkers/protocol';
import { parseInput } from '@/lib/protocol/input';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import type { DeviceGame } from '../game-ui';
import { inEngine } from './engine/engine';

export const onDevice: DeviceGame<Checkers> = {
  rulesFor({ rules, ruleset }) {
    const asked = parseInput(checkersCreateSchema, { rules: rules === CUSTOM_RULES ? undefined : rules, ruleset });
    return Promise.resolve(asked.ok ? checkersRulesFor(asked.value) : asked);
  },
  moveOf: (request) => checkersMoveOf(moveRequestSchema.parse(request)),
  inWorker: inEngine,
};
