import type { Checkers } from '@/lib/checkers/game';
import { checkersCreateSchema, checkersMoveOf, checkersRulesFor, moveRequestSchema } from '@/lib/checkers/protocol';
import { parseInput } from '@/lib/protocol/input';
import { onDemand } from '../_browser/worker';
import type { DeviceGame } from '../game-ui';

export const onDevice: DeviceGame<Checkers> = {
  rulesFor({ ruleset }) {
    const asked = parseInput(checkersCreateSchema, { ruleset });
    return Promise.resolve(asked.ok ? checkersRulesFor(asked.value) : asked);
  },
  moveOf: (request) => checkersMoveOf(moveRequestSchema.parse(request)),
  inWorker: onDemand(() => new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' })),
};
