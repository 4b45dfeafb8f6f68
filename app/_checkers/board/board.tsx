import { useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { jumpedSquares } from '@/lib/checkers/entry';
import type { Line } from '@/lib/checkers/line';
import type { Path } from '@/lib/checkers/moves';
import { piecesAfter } from '@/lib/checkers/pieces';
import type { Colour } from '@/lib/checkers/position';
import type { Square } from '@/lib/checkers/squares';
import { preferences } from '../../_browser/preferences';
import { Arrow } from './arrow';
import { Disc } from './disc';
import { useDragging } from './drag';
import { placeOf } from './geometry';
import type { MoveInput } from './input';
import { highlightsOf } from './roles';
import { CheckersSquares, type SquareAppearance } from './squares';

const HOP_MS = 170;

export interface BoardProps {
  /** It shows this line's last position. */
  readonly line: Line;
  readonly near: Colour;
  /** Left out where the board is only to be looked at. */
  readonly input?: MoveInput | undefined;
  /** A move to point out. */
  readonly hint?: Path | undefined;
}

/** A piece that has come by several jumps is shown making each, unless its player has just done so by hand. */
function useHops(line: Line, near: Colour, wasByHand: boolean): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const plies = line.moves.length;
  const shown = useRef(plies);
  const hop = useEffectEvent(() => {
    const path = line.moves.at(-1)?.path ?? [];
    if (path.length < 3 || wasByHand || matchMedia('(prefers-reduced-motion)').matches) return;
    const piece = board.current?.querySelector(`[data-on="${path.at(-1)}"]`);
    piece?.getAnimations().forEach((sliding) => sliding.cancel());
    piece?.animate(
      { translate: path.map((square) => placeOf(square, near)), zIndex: [4, 4] },
      HOP_MS * (path.length - 1),
    );
  });
  useLayoutEffect(() => {
    if (plies === shown.current + 1) hop();
    shown.current = plies;
  }, [plies]);
  return board;
}

/** It is handed the legal moves, and knows no rules. */
export function CheckersBoard({ line, near, input, hint = [] }: BoardProps): ReactNode {
  const t = useTranslations('checkers.board');
  const { squares: theme, pieces: pieceTheme, squareNumbers } = preferences.use();
  const entered = input?.entered ?? [];
  const last = line.moves.at(-1);
  const roles = highlightsOf(input?.legal ?? [], entered, last);
  const jumped = jumpedSquares(entered);
  const pieces = piecesAfter(line).map((piece) =>
    piece.square === entered[0] ? { ...piece, square: entered.at(-1) ?? piece.square } : piece,
  );
  const board = useHops(line, near, Boolean(last && input?.made === last.path.join()));
  const { held, handlers } = useDragging({
    near,
    canLift: (square) => roles.get(square) === 'mover' || roles.get(square) === 'taker',
    onLift: (square) =>
      square !== entered.at(-1) && pieces.some((piece) => piece.square === square) && input?.pick(square),
    onDrop: (square) => input?.pick(square),
  });

  function appearanceOf(square: Square): SquareAppearance {
    const piece = pieces.find((one) => one.square === square);
    const [role, isHinted] = [roles.get(square), hint.includes(square)];
    const content = piece ? t(piece.isKing ? 'king' : 'man', { colour: piece.colour }) : t('empty');
    const label = [square, content, role && t(`roles.${role}`), isHinted && t('hinted')].filter(Boolean).join(', ');
    return {
      label,
      highlight: role,
      isHinted,
      isEntered: entered.includes(square),
      isTrail: last?.path.includes(square) ?? false,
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
          <Disc {...piece} />{' '}
        </div>
      ))}
      {hint.length > 0 && <Arrow path={hint} near={near} />}
    </div>
  );
}
