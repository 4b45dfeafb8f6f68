import type { Checkers } from '@/lib/checkers/game';
import { checkersCreateSchema, checkersMoveOf, checkersRulesFor, moveRequestSchema } from '@/lib/checkers/protocol';
import { parseInput } from '@/lib/protocol/input';
import type { DeviceGame } from '../game-ui';
import { inEngine } from './engine/engine';

export const onDevice: DeviceGame<Checkers> = {
  rulesFor({ ruleset }) {
    const asked = parseInput(checkersCreateSchema, { ruleset });
    return Promise.resolve(asked.ok ? checkersRulesFor(asked.value) : asked);
  },
  moveOf: (request) => checkersMoveOf(moveRequestSchema.parse(request)),
  inWorker: inEngine,
};
