import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { Fragment, memo, type ReactNode, type RefObject, useEffect, useMemo, useRef } from 'react';
import { type Line, moveNumberAt, positionAt } from '@/lib/checkers/line';
import { notationOf } from '@/lib/checkers/moves';
import { opensMove } from '@/lib/checkers/position';
import { useKeyedState } from '../_browser/keyed-state';

/** The ply that is shown. It follows the game, but for a look back, which the next move or take-back ends. */
export function useCursor({ moves: { length } }: Line): [ply: number, go: (ply: number) => void] {
  const [ply, go] = useKeyedState<number>(length);
  return [ply ?? length, go];
}

interface Props {
  readonly line: Line;
  readonly ply: number;
  readonly onGo: (ply: number) => void;
  /** By ply, a sign such as "??". */
  readonly signs?: ReadonlyMap<number, string> | undefined;
}

const Ply = memo(function Ply({ ply, text, isShown }: { ply: number; text: string; isShown: boolean }): ReactNode {
  return (
    <button
      value={ply}
      aria-current={isShown}
      tabIndex={-1}
      className="min-h-7 rounded px-2 text-start wrap-anywhere hover:bg-sea aria-[current=true]:bg-due aria-[current=true]:font-semibold"
    >
      {text}
    </button>
  );
});

/** For a list that scrolls. It keeps the move that is shown in its middle. */
export function useCentredOnCurrent(current: unknown): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!list.current) return;
    // It reports at once, and again when the list is given more or less room.
    const observer = new ResizeObserver(([entry]) => {
      const shown = entry?.target.querySelector<HTMLElement>('[aria-current=true]');
      // Not scrollIntoView, which would move the page too.
      entry?.target.scrollTo({ top: (shown?.offsetTop ?? 0) - entry.contentRect.height / 2 });
    });
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [current]);

  return list;
}

/** The keyboard steps through it with the arrow keys, so its buttons are no stops for Tab. */
export function MoveList({ line, ply, onGo, signs }: Props): ReactNode {
  const t = useTranslations('checkers');
  const list = useCentredOnCurrent(ply);
  const written = useMemo(() => line.moves.map((move, index) => notationOf(positionAt(line, index), move)), [line]);

  return (
    <section
      ref={list}
      tabIndex={0}
      aria-label={t('moves')}
      className="card relative h-20 shrink-0 grow overflow-y-auto p-2 text-sm md:h-36"
      onClick={({ target }) => target instanceof HTMLButtonElement && onGo(Number(target.value))}
    >
      {written.length === 0 && <p className="px-1 text-muted">{t('noMoves')}</p>}
      <div className="grid grid-cols-[2.5rem_1fr_1fr] items-center">
        {written.map((text, index) => {
          const isFirst = opensMove(positionAt(line, index));
          return (
            <Fragment key={index}>
              {(isFirst || index === 0) && (
                <span className={clsx('ps-1 text-muted', !isFirst && 'col-span-2')}>{moveNumberAt(line, index)}.</span>
              )}
              <Ply ply={index + 1} text={text + (signs?.get(index + 1) ?? '')} isShown={index + 1 === ply} />
            </Fragment>
          );
        })}
      </div>
    </section>
  );
}
