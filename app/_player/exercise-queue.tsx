import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { type Persisted, persisted } from '../_browser/persisted';
import { Notice } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';

const POLL_MS = 1_000;
const REMEMBERED = 200;

type DoneExercises = Persisted<{ done: string[] }>;

export function doneExercises(key: string): DoneExercises {
  return persisted(key, 'browser', v.looseObject({ done: v.fallback(v.array(v.string()), []) }));
}

/** For asking the server, which may still be reviewing the games. */
export const WHILE_PENDING = {
  revalidateOnFocus: false,
  refreshInterval: (found: { readonly pending: number } | undefined): number => (found?.pending === 0 ? 0 : POLL_MS),
};

interface Props<Exercise> {
  readonly exercises: readonly Exercise[];
  /** Whether more may come. */
  readonly isLooking: boolean;
  readonly record: DoneExercises;
  readonly keyOf: (exercise: Exercise) => string;
  /** Where exercises come from, and a link to play more. They are shown once none is left. */
  readonly source: string;
  readonly onward: ReactNode;
  readonly children: (turn: { exercise: Exercise; left: number; onNext: () => void }) => ReactNode;
}

/** Shows those that have not been done, one at a time. */
export function ExerciseQueue<Exercise>({
  exercises,
  isLooking,
  record,
  keyOf,
  source,
  onward,
  children,
}: Props<Exercise>): ReactNode {
  const t = useTranslations('practice');
  const { done } = record.use();
  // More may be found meanwhile, and must not take the place of the one on the board.
  const [shown, setShown] = useState<Exercise>();
  const left = exercises.filter((exercise) => !done.includes(keyOf(exercise)));
  if (!shown && left[0]) setShown(left[0]);

  if (shown) {
    const onNext = (): void => {
      record.update((held) => ({ done: [keyOf(shown), ...held.done].slice(0, REMEMBERED) }));
      setShown(undefined);
    };
    return (
      <Fragment key={keyOf(shown)}>{children({ exercise: shown, left: Math.max(1, left.length), onNext })}</Fragment>
    );
  }
  const state = isLooking ? 'looking' : exercises.length > 0 ? 'done' : 'none';
  return (
    <Notice title={t(state)} detail={source}>
      <TapGuard isUnprompted meaning={state}>
        {onward}
        {state === 'done' && (
          <button className="button" onClick={() => record.update(() => ({ done: [] }))}>
            {t('again')}
          </button>
        )}
      </TapGuard>
    </Notice>
  );
}
