import { readFileSync } from 'node:fs';
import JSON5 from 'json5';
import { z } from 'zod';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import { rulesetSchema } from '@/lib/battleship/requests';
import { GAME_KINDS } from '@/lib/games';
import { LOCALES } from '@/lib/messages/locales';
import { causeOf, messageSchema, nameSchema } from '@/lib/protocol/input';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { refuse } from '@/lib/refusal';
import { Refused } from '../../http/route';
import { errorBodyOf, messageOf, StartupError } from '../../runtime/errors';
import type { LayoutSearches } from './layout-searches';

/** A game's name is the id of its usual rules. */
const OTHER_GAMES: readonly string[] = GAME_KINDS.filter((kind) => kind !== 'battleship');

const presetSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][a-z0-9_-]{0,39}$/, 'must be up to 40 small letters, digits, "-" or "_", beginning with a letter')
    .refine((id) => id !== CUSTOM_RULES, `"${CUSTOM_RULES}" is kept for games without a preset`)
    .refine((id) => !OTHER_GAMES.includes(id), {
      error: ({ input }) => `"${String(input)}" is kept for ${String(input)}`,
    }),
  /** The id of a preset that the pages offer in its place. Scripts can still ask for this one. */
  replacedBy: z.string().optional(),
  name: nameSchema,
  description: messageSchema.default(''),
  translations: z
    .partialRecord(z.enum(LOCALES), z.strictObject({ name: nameSchema, description: messageSchema.default('') }))
    .default({}),
  ruleset: rulesetSchema,
});
export type Preset = z.infer<typeof presetSchema>;

/** By id, in the order of the file. */
export type Presets = ReadonlyMap<string, Preset>;

export async function loadPresets(file: string, searches: Pick<LayoutSearches, 'judge'>): Promise<Presets> {
  const problem = (cause: string): StartupError => new StartupError(`cannot use the presets in ${file}: ${cause}`);
  let written: unknown;
  try {
    written = JSON5.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    throw problem(messageOf(error));
  }
  const parsed = z.array(presetSchema).safeParse(written);
  if (!parsed.success) throw problem(causeOf(parsed.error));

  const presets = new Map<string, Preset>();
  for (const preset of parsed.data) {
    if (presets.has(preset.id)) throw problem(`two presets have the id "${preset.id}"`);
    const refusal = refusalOf(await searches.judge(preset.ruleset));
    if (refusal) throw problem(`"${preset.id}": ${errorBodyOf(refusal).error}`);
    presets.set(preset.id, preset);
  }
  if (!presets.has(DEFAULT_PRESET)) throw problem(`the default preset, "${DEFAULT_PRESET}", is missing`);
  return presets;
}

export function presetCalled(presets: Presets, id: string): Preset {
  const preset = presets.get(id);
  if (!preset) throw new Refused(refuse('unknown_preset', { presets: [...presets.keys()].join(', ') }));
  return preset;
}
