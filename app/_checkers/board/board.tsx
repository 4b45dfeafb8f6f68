import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';
import { type Line, piecesAfter, positionAt } from '@/lib/checkers/line';
import { jumpedSquares } from '@/lib/checkers/move-input';
import type { Path } from '@/lib/checkers/moves';
import { type Colour, otherColour } from '@/lib/checkers/position';
import type { Square } from '@/lib/checkers/squares';
import { squareName } from '@/lib/checkers/variants';
import { checkersPreferences } from '../preferences';
import { Disc } from './disc';
import { useDragging } from './drag';
import { BOARD_SIZE, placeOf, spotOf } from './geometry';
import { MoveEffects } from './move-effects';
import type { MoveInput } from './move-input';
import { CheckersSquares, highlightsOf, type SquareAppearance } from './squares';

function Arrow({ path, near, colour }: { path: Path; near: Colour; colour: string }): ReactNode {
  const head = useId();
  const points = path.map((square) => spotOf(square, near)).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}
      className="pointer-events-none absolute inset-0 z-3 opacity-80"
    >
      <marker id={head} viewBox="0 0 4 4" refX={2} refY={2} orient="auto">
        <path d="M0 0 4 2 0 4Z" fill={colour} />
      </marker>
      <polyline
        points={points.join(' ')}
        fill="none"
        stroke={colour}
        strokeWidth={0.14}
        strokeLinejoin="round"
        markerEnd={`url(#${head})`}
      />
    </svg>
  );
}

export interface BoardProps {
  /** It shows this line's last position. */
  readonly line: Line;
  readonly near: Colour;
  /** Left out where the board is only to be looked at. */
  readonly input?: MoveInput | undefined;
  /** A move to point out. */
  readonly hint?: Path | undefined;
}

/** It is handed the legal moves, and knows no rules. */
export function CheckersBoard({ line, near, input, hint = [] }: BoardProps): ReactNode {
  const t = useTranslations('checkers.board');
  const { squares: theme, pieces: pieceTheme, squareNumbers } = checkersPreferences.use();
  const entered = input?.entered ?? [];
  const last = line.moves.at(-1);
  const highlights = highlightsOf(input?.legal ?? [], entered, last);
  const { squares: queued = [], pieces: queueable = [], landings = [] } = input?.queued ?? {};
  // A jump is most often whole after one hop, so the hops that might follow are not marked.
  for (const square of queued.length === 1 ? landings : []) highlights.set(square, 'landing');
  const { turn, variant, ...boards } = positionAt(line);
  const jumped = jumpedSquares(entered, boards[otherColour(turn)]);
  const pieces = piecesAfter(line).map((piece) =>
    piece.square === entered[0] ? { ...piece, square: entered.at(-1) ?? piece.square } : piece,
  );
  const board = useRef<HTMLDivElement>(null);
  const { held, handlers } = useDragging({
    near,
    canLift: (square) =>
      highlights.get(square) === 'mover' || highlights.get(square) === 'taker' || queueable.includes(square),
    onLift: (square) =>
      square !== (queued.at(-1) ?? entered.at(-1)) &&
      pieces.some((piece) => piece.square === square) &&
      input?.pick(square),
    onDrop: (square) => square && input?.pick(square),
  });

  function appearanceOf(square: Square): SquareAppearance {
    const piece = pieces.find((one) => one.square === square);
    const [highlight, isHinted] = [highlights.get(square), hint.includes(square)];
    const content = piece ? t(piece.isKing ? 'king' : 'man', { colour: piece.colour }) : t('empty');
    const isQueued = queued.includes(square);
    const name = squareName(square, variant);
    const label = [
      name,
      content,
      highlight && t(`roles.${highlight}`),
      isHinted && t('hinted'),
      isQueued && t('queued'),
    ]
      .filter(Boolean)
      .join(', ');
    return {
      name,
      label,
      highlight,
      isHinted,
      isQueued,
      isQueueable: queueable.includes(square),
      isEntered: entered.includes(square),
      isLastMove: last?.path.includes(square) ?? false,
    };
  }

  return (
    <div
      ref={board}
      className="draughts"
      data-squares={theme}
      data-pieces={pieceTheme}
      data-numbered={squareNumbers}
      {...handlers}
    >
      <CheckersSquares
        near={near}
        appearanceOf={appearanceOf}
        onPick={(square) => input?.pick(square)}
        onCancel={() => input?.cancel()}
      />
      {pieces.map(({ id, square, ...piece }) => (
        <div
          key={id}
          className="draughts-piece"
          data-on={square}
          data-jumped={jumped.includes(square)}
          data-lifted={held?.square === square}
          style={{ '--place': held?.square === square ? held.place : placeOf(square, near) }}
        >
          <Disc {...piece} />
        </div>
      ))}
      <MoveEffects line={line} near={near} board={board} wasByHand={input?.made === last?.path.join()} />
      {hint.length > 0 && <Arrow path={hint} near={near} colour="#0b6bcb" />}
      {queued.length > 1 && <Arrow path={queued} near={near} colour="#5b2bb5" />}
    </div>
  );
}
