import { useTranslations } from 'next-intl';
import { type KeyboardEvent, memo, type ReactNode, type SyntheticEvent } from 'react';
import { jumpedSquares } from '@/lib/checkers/move-input';
import { beginsWith, type LegalMove, type Path } from '@/lib/checkers/moves';
import type { Colour } from '@/lib/checkers/position';
import type { Square } from '@/lib/checkers/squares';
import { moveTabStop } from '../../_browser/keyboard';
import { BOARD_SIZE, type Spot, squareOn } from './geometry';

/** What a square means for the move that is due. `taken` is where the last move took a piece. */
export type Highlight = 'mover' | 'taker' | 'victim' | 'landing' | 'taken';

export function highlightsOf(
  legal: readonly LegalMove[],
  entered: Path,
  last: LegalMove | undefined,
): Map<Square, Highlight> {
  const highlights = new Map<Square, Highlight>();
  const mark = (squares: readonly (Square | undefined)[], highlight: Highlight): void =>
    squares.forEach((square) => square && highlights.set(square, highlight));
  const open = legal.filter(({ path }) => beginsWith(path, entered));
  const hops = Math.max(1, entered.length);

  mark(jumpedSquares(last?.path ?? [], last?.taken ?? 0), 'taken');
  mark(
    open.flatMap(({ path, taken }) => jumpedSquares(path.slice(hops - 1, hops + 1), taken)),
    'victim',
  );
  mark(hops > 1 ? entered.slice(-1) : legal.map(({ path }) => path[0]), legal[0]?.taken ? 'taker' : 'mover');
  if (entered.length > 0)
    mark(
      open.map(({ path }) => path[hops]),
      'landing',
    );
  return highlights;
}

const STEPS: Readonly<Partial<Record<string, Spot>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** The corner of the near side's front row. */
const FIRST_TAB_STOP = 5 * BOARD_SIZE;
const INDEXES = [...Array<unknown>(BOARD_SIZE).keys()];

/** Each has a light and a dark stroke, so that it shows on any theme. */
const MARKS: Readonly<Partial<Record<Highlight, ReactNode>>> = {
  landing: <circle r={3.4} fill="#fff" stroke="#14273d" strokeWidth={0.9} />,
  taker: (
    <g fill="none">
      <circle r={10.5} stroke="#14273d" strokeWidth={2.8} />
      <circle r={10.5} stroke="#ff7a1a" strokeWidth={1.8} />
    </g>
  ),
  victim: (
    <g strokeLinecap="round" transform="translate(6.4 -6.4) scale(0.8)">
      <path d="M-4-4 4 4M4-4-4 4" stroke="#fff" strokeWidth={3.6} />
      <path d="M-4-4 4 4M4-4-4 4" stroke="#c62828" strokeWidth={2.2} />
    </g>
  ),
  taken: <circle r={7} fill="none" stroke="#fff" strokeWidth={0.8} strokeDasharray="2 1.7" />,
};

/** Plain values only, so that a square is drawn again only when it has changed. */
export interface SquareAppearance {
  /** Written in its corner. */
  readonly name?: string | number;
  readonly label: string;
  readonly highlight?: Highlight | undefined;
  readonly isLastMove?: boolean;
  readonly isEntered?: boolean;
  readonly isHinted?: boolean;
  readonly isQueued?: boolean;
  readonly isQueueable?: boolean;
}

const BoardSquare = memo(function Cell(
  props: SquareAppearance & { square: Square | undefined; index: number },
): ReactNode {
  const { name, label, highlight: role, isLastMove, isEntered, isHinted, isQueued, isQueueable, square, index } = props;
  return (
    <div
      role="gridcell"
      className="draughts-square"
      aria-label={label}
      aria-selected={isEntered}
      tabIndex={index === FIRST_TAB_STOP ? 0 : -1}
      data-index={index}
      data-square={square}
      data-name={name}
      data-role={role}
      data-last-move={isLastMove}
      data-entered={isEntered}
      data-hinted={isHinted}
      data-queued={isQueued}
      data-queueable={isQueueable}
    >
      {role && MARKS[role] && (
        <svg aria-hidden viewBox="-12 -12 24 24">
          {MARKS[role]}
        </svg>
      )}
    </div>
  );
});

interface Props {
  readonly near: Colour;
  readonly appearanceOf: (square: Square) => SquareAppearance;
  readonly onPick: (square: Square) => void;
  readonly onCancel: () => void;
}

/** The squares, as a grid that pointer, keyboard and screen reader can all work. */
export function CheckersSquares({ near, appearanceOf, onPick, onCancel }: Props): ReactNode {
  const t = useTranslations('checkers.board');

  const numberIn = ({ target }: SyntheticEvent, field: 'index' | 'square'): number =>
    Number((target as HTMLElement).dataset[field]);

  function pick(event: SyntheticEvent): void {
    if (numberIn(event, 'square')) onPick(numberIn(event, 'square'));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (step) {
      const from = numberIn(event, 'index');
      const [x, y] = [(from % BOARD_SIZE) + step.x, Math.floor(from / BOARD_SIZE) + step.y];
      if (x in INDEXES) event.currentTarget.querySelector<HTMLElement>(`[data-index="${y * BOARD_SIZE + x}"]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') pick(event);
    else if (event.key === 'Escape') onCancel();
    else return;
    event.preventDefault();
  }

  return (
    <div role="grid" aria-label={t('label')} onKeyDown={onKeyDown} onFocus={moveTabStop} onClick={pick}>
      {INDEXES.map((y) => (
        <div key={y} role="row" className="flex">
          {INDEXES.map((x) => {
            const [square, index] = [squareOn({ x, y }, near), y * BOARD_SIZE + x];
            const look = square ? appearanceOf(square) : { label: t('light') };
            return <BoardSquare key={x} square={square} index={index} {...look} />;
          })}
        </div>
      ))}
    </div>
  );
}
