import { Medal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import * as v from 'valibot';
import { persisted } from '../_browser/persisted';

/** A win, as it is compared with this browser's other wins. */
export interface Win {
  /** Wins are compared only with others that have the same. */
  readonly contest: string;
  /** How many shots or moves it took. */
  readonly length: number;
  readonly unit: 'shots' | 'moves';
}

const bestSchema = v.object({ game: v.string(), length: v.number(), before: v.nullable(v.number()) });
type Best = v.InferOutput<typeof bestSchema>;

const bests = persisted('bests', 'browser', v.looseObject({ wins: v.fallback(v.record(v.string(), bestSchema), {}) }));

/** Keeps the win if it is the shortest yet, and gives the shortest. */
export function useBest(game: string, win: Win | undefined): Best | undefined {
  const { contest = '', length } = win ?? {};
  useEffect(() => {
    if (length === undefined) return;
    bests.update(({ wins }) => {
      const before = wins[contest]?.length ?? null;
      return length < (before ?? Infinity) ? { wins: { ...wins, [contest]: { game, length, before } } } : {};
    });
  }, [game, contest, length]);
  return bests.use().wins[contest];
}

export function PersonalBest({ game, best, unit }: { game: string; best: Best; unit: Win['unit'] }): ReactNode {
  const t = useTranslations('end');
  const isNew = best.game === game;
  const length = t(`length.${unit}`, { count: best.length });
  return (
    <p className={`flex items-center gap-1.5 text-sm ${isNew ? 'font-semibold text-accent-ink' : 'text-muted'}`}>
      <Medal />
      {isNew && best.before !== null
        ? t('newBest', { length, before: best.before })
        : t(isNew ? 'firstBest' : 'best', { length })}
    </p>
  );
}
