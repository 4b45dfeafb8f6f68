import { randomInt } from 'node:crypto';
import type { Random } from '@/lib/random';

const RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
