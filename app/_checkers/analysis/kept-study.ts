import * as v from 'valibot';
import type { GameRecord, Warning } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { type Colour, COLOURS } from '@/lib/checkers/position';
import { VARIANTS } from '@/lib/checkers/variants';
import { persisted } from '../../_browser/persisted';

/** All the versions that can be gone back to hold at most this much text, unless one alone is longer. */
const UNDO_CHARACTERS = 500_000;
const UNDO_STEPS = 30;

const versionSchema = v.object({
  /** Empty for a board with nothing on it yet. */
  pdn: v.string(),
  /** The line that is being followed, and how far along it the board is. */
  path: v.array(v.number()),
  ply: v.number(),
});
export type Version = v.InferOutput<typeof versionSchema>;

/** What is on the analysis board. */
export const keptStudy = persisted(
  'analysis',
  'tab',
  v.looseObject({
    shown: v.fallback(versionSchema, { pdn: '', path: [], ply: 0 }),
    earlier: v.fallback(v.array(versionSchema), []),
    warnings: v.fallback(v.custom<readonly Warning[]>(Array.isArray), []),
    near: v.fallback(v.nullable(v.picklist(COLOURS)), null),
    isEngineOn: v.fallback(v.boolean(), true),
  }),
);

/** The version before it can be gone back to. */
export function replaceStudy(shown: Version): void {
  keptStudy.update((kept) => {
    const versions = kept.shown.pdn === shown.pdn ? kept.earlier : [kept.shown, ...kept.earlier];
    let characters = 0;
    const earlier = versions.filter(({ pdn }, age) => (characters += pdn.length) < UNDO_CHARACTERS || age === 0);
    return { shown, earlier: earlier.slice(0, UNDO_STEPS) };
  });
}

export function openStudy(
  record: GameRecord,
  at: { near?: Colour; path?: readonly number[]; ply?: number } = {},
): void {
  const { near = VARIANTS[record.line.start.variant].firstMover, path = [], ply = path.length } = at;
  replaceStudy({ pdn: writeGame(record), path: [...path], ply });
  keptStudy.update(() => ({ near, warnings: record.warnings ?? [] }));
}
