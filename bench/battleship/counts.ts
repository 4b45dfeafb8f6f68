import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { countExactly, PRECOMPUTED } from '@/lib/battleship/layouts/count';
import { exactOdds } from '@/lib/battleship/layouts/uniform-odds';
import { rulesetSchema } from '@/lib/battleship/requests';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { layoutKey } from '@/lib/battleship/statistics';
import { seededContext } from '@/lib/testing/seeded';
import { mapWithProgress, reportAgreement, rounded, timed } from '../report';
import type { Options } from '../runner';
import { TEN_BY_TEN } from './rulesets';

const STORED_FILE = 'lib/battleship/layouts/precomputed.json';

const referenceSchema = z.array(z.object({ ...rulesetSchema.shape, layouts: z.string() }));

function recount(rules: LayoutRules): { rules: string; layouts: string; seconds: number } {
  const { value, milliseconds } = timed(() => countExactly(rules, Infinity, seededContext(0)));
  return { rules: layoutKey(rules), layouts: String(value), seconds: rounded(milliseconds / 1000) };
}

/** Works out every stored figure again, and those of a reference file. Fails if any differs. */
export function benchCounts({ data, write }: Options): void {
  const references = data ? referenceSchema.parse(JSON.parse(readFileSync(data, 'utf8'))) : [];
  const figures = mapWithProgress('stored figures', Object.values(TEN_BY_TEN), (rules) => ({
    ...recount(rules),
    odds: exactOdds(rules, Infinity, seededContext(0)),
  }));
  const fresh = Object.fromEntries(figures.map(({ rules, layouts, odds }) => [rules, { layouts, odds }]));
  if (write) return writeFileSync(STORED_FILE, JSON.stringify(fresh));
  if (!isDeepStrictEqual(Object.keys(fresh), Object.keys(PRECOMPUTED)))
    throw new Error('Other rulesets are stored than these');
  reportAgreement(
    figures.map(({ odds, ...row }) => ({
      ...row,
      agrees: isDeepStrictEqual(PRECOMPUTED[row.rules], { layouts: row.layouts, odds }),
    })),
  );
  if (!data) return;
  reportAgreement(
    mapWithProgress('reference file', references, (reference) => {
      const row = recount(reference);
      return { ...row, agrees: row.layouts === reference.layouts };
    }),
  );
}
