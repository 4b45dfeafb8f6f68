import * as v from 'valibot';
import { LEVELS } from '@/lib/battleship/limits';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { TIMERS } from '@/lib/room/limits';
import { kept } from '../_browser/kept';
import { KINDS, OPPONENTS, SIDES } from './options';

const choicesSchema = v.partial(
  v.looseObject({
    kind: v.picklist(KINDS),
    opponent: v.picklist(OPPONENTS),
    level: v.picklist(LEVELS),
    /** A preset's id, or all that was wished for in the editor. */
    rules: v.union([v.string(), v.custom<Ruleset>((rules) => v.is(v.object({ ships: v.array(v.unknown()) }), rules))]),
    side: v.picklist(SIDES),
    timer: v.picklist(TIMERS),
    message: v.string(),
  }),
);

/** What is left out has not been touched, and goes by the link or the default. */
export type Choices = v.InferOutput<typeof choicesSchema>;
export type Choose = (change: Choices) => void;

const form = kept(
  'create',
  'tab',
  v.looseObject({ link: v.fallback(v.string(), ''), choices: v.fallback(choicesSchema, {}) }),
);

/** They outlast a reload and the Back button, but give way to a link that asks for something else. */
export function useChoices(link: string): [Choices, Choose] {
  const choicesIn = (held: ReturnType<typeof form.get>): Choices => (held.link === link ? held.choices : {});
  return [
    choicesIn(form.use()),
    (change) => form.update((held) => ({ link, choices: { ...choicesIn(held), ...change } })),
  ];
}
