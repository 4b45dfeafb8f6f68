import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import * as v from 'valibot';
import type { Cause } from '@/lib/checkers/events';
import { fenOf, readFen } from '@/lib/checkers/fen';
import { endOf } from '@/lib/checkers/endings';
import { lineOf, rewound, type Undoable } from '@/lib/checkers/line';
import { type Colour, COLOURS, otherColour } from '@/lib/checkers/position';
import { VARIANT_IDS } from '@/lib/checkers/variants';
import { persisted } from '../../_browser/persisted';

const name = v.fallback(v.string(), '');

const savedSchema = v.looseObject({
  start: v.string(),
  variant: v.optional(v.picklist(VARIANT_IDS)),
  /** Those past `plies` were undone. */
  moves: v.array(v.array(v.number())),
  plies: v.number(),
  /** The side that gave up, or "draw" for one that was agreed. */
  closed: v.nullable(v.picklist([...COLOURS, 'draw'])),
  /** Whether that side ran out of time instead. */
  isFlag: v.optional(v.boolean()),
  startedAt: v.number(),
});

export const localCheckers = persisted(
  'checkers',
  'browser',
  v.looseObject({
    names: v.fallback(v.object({ black: name, white: name }), { black: '', white: '' }),
    near: v.fallback(v.picklist(COLOURS), 'black'),
    game: v.fallback(v.nullable(savedSchema), null),
  }),
);

export interface LocalGame
  extends Undoable, Pick<v.InferOutput<typeof savedSchema>, 'closed' | 'isFlag' | 'startedAt'> {}

export function saveGame({ line, undone, closed, isFlag, startedAt }: LocalGame): void {
  const moves = [...line.moves, ...undone].map(({ path }) => [...path]);
  localCheckers.update(() => ({
    game: {
      start: fenOf(line.start),
      variant: line.start.variant,
      moves,
      plies: line.moves.length,
      closed,
      isFlag: Boolean(closed && isFlag),
      startedAt,
    },
  }));
}

export function useLocalGame(): LocalGame | null {
  const { game } = localCheckers.use();
  return useMemo(() => {
    const start = game && readFen(game.start, game.variant);
    const line = game && start?.ok && lineOf(start.value, game.moves);
    return line && line.ok ? { ...game, ...rewound({ line: line.value, undone: [] }, game.plies) } : null;
  }, [game]);
}

export interface LocalEnd {
  readonly winner: Colour | null;
  readonly by: Cause | 'resignation' | 'time';
}

export function endOfLocal({ line, closed, isFlag }: LocalGame): LocalEnd | null {
  if (!closed) return endOf(line);
  return closed === 'draw'
    ? { winner: null, by: 'agreement' }
    : { winner: otherColour(closed), by: isFlag ? 'time' : 'resignation' };
}

/** A side with no name goes by its colour. */
export function useLocalNames(): Record<Colour, string> {
  const t = useTranslations('checkers.colours');
  const { names } = localCheckers.use();
  return { black: names.black.trim() || t('black'), white: names.white.trim() || t('white') };
}
