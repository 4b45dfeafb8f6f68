import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import * as v from 'valibot';
import { LEVELS } from '@/lib/levels';
import { DAYS, TIMERS } from '@/lib/room/limits';
import { persisted } from '../_browser/persisted';
import { clockSchema } from '../_browser/seeks';

export const OPPONENTS = ['computer', 'friend', 'anyone', 'device'] as const;

/** The one that a link suggests. */
export function opponentIn(asked: string | undefined): (typeof OPPONENTS)[number] {
  return OPPONENTS.find((known) => known === asked) ?? 'computer';
}

const PACES = ['days', 'clock', 'timer', 'none'] as const;
/** A kind of time control. */
export type Pace = (typeof PACES)[number];

const choicesSchema = v.partial(
  v.looseObject({
    kind: v.string(),
    opponent: v.picklist(OPPONENTS),
    level: v.picklist(LEVELS),
    pace: v.picklist(PACES),
    timer: v.picklist(TIMERS),
    clock: clockSchema,
    isCustomClock: v.boolean(),
    days: v.picklist(DAYS),
    ranked: v.boolean(),
    message: v.string(),
    sharedWith: v.string(),
  }),
);

/** What is left out has not been touched, and goes by the link or the default. */
export type Choices = v.InferOutput<typeof choicesSchema>;

const form = persisted(
  'create',
  'tab',
  v.looseObject({ link: v.fallback(v.string(), ''), choices: v.fallback(choicesSchema, {}) }),
);

/** In the address of a form that has been changed, so that Back and a reload can be told from following its link again. */
export const DRAFT = 'draft';

function markAsDraft(): void {
  const address = new URL(location.href);
  if (address.searchParams.has(DRAFT)) return;
  address.searchParams.set(DRAFT, '1');
  history.replaceState(null, '', address);
}

/** They outlast a reload and the Back button. A link gets what it asks for. */
export function useChoices(link: string): [Choices, (change: Choices) => void] {
  const [isDraft, setIsDraft] = useState(useSearchParams().has(DRAFT));
  const choicesIn = (held: ReturnType<typeof form.get>): Choices => (isDraft && held.link === link ? held.choices : {});

  function choose(change: Choices): void {
    form.update((held) => ({ link, choices: { ...choicesIn(held), ...change } }));
    setIsDraft(true);
    markAsDraft();
  }
  return [choicesIn(form.use()), choose];
}
