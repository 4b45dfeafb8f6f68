import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { readFen } from '@/lib/checkers/fen';
import { perft } from '@/lib/checkers/movegen';
import { START } from '@/lib/checkers/position';
import { meanAndError, reportAgreement, timed } from '../report';
import type { Options } from '../runner';
import { peerPerft } from './peer';
import { VARIANT_IDS } from '@/lib/checkers/variants';

const referenceSchema = z.array(
  z.object({
    variant: z.enum(VARIANT_IDS).default('english'),
    name: z.string(),
    fen: z.string(),
    counts: z.array(z.number()),
  }),
);

const RACED_DEPTH = 8;
const RACES = 5;

function checkCounts(file: string): void {
  const rows = referenceSchema.parse(JSON.parse(readFileSync(file, 'utf8'))).map(({ variant, name, fen, counts }) => {
    const position = readFen(fen, variant);
    const agrees = position.ok && counts.every((count, depth) => perft(position.value, depth + 1) === count);
    return { variant, name, depth: counts.length, sequences: counts.at(-1), agrees };
  });
  reportAgreement(rows);
}

export function benchPerft({ data }: Options): void {
  const races = Array.from({ length: RACES }, () => {
    const [ours, peers] = [timed(() => perft(START, RACED_DEPTH)), timed(() => peerPerft(START, RACED_DEPTH))];
    if (ours.value !== peers.value) throw new Error('The two counts differ');
    return { ours: ours.value / ours.milliseconds / 1_000, peers: peers.value / peers.milliseconds / 1_000 };
  });
  console.log(`Millions of sequences a second, from the start to depth ${RACED_DEPTH}`);
  console.table({
    Wardroom: meanAndError(races.map(({ ours }) => ours)),
    'rapid-draughts': meanAndError(races.map(({ peers }) => peers)),
    ratio: meanAndError(races.map(({ ours, peers }) => ours / peers)),
  });
  if (data) checkCounts(data);
}
