import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import type { Colour } from '@/lib/checkers/position';
import type { Square } from '@/lib/checkers/squares';
import { BOARD_SIZE, type Spot, squareOn } from './geometry';

const DRAG_PX = 6;

export interface Dragging {
  /** The square of the piece in hand, and a value for its `translate`. */
  readonly held: { readonly square: Square; readonly place: string } | null;
  readonly handlers: Pick<
    DOMAttributes<HTMLElement>,
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onClickCapture'
  >;
}

interface DragOptions {
  readonly near: Colour;
  readonly canLift: (square: Square) => boolean;
  readonly onLift: (square: Square) => void;
  /** `square` is undefined off the dark squares. */
  readonly onDrop: (square: Square | undefined, from: Square, isOffBoard: boolean) => void;
}

/** In squares, with fractions. */
function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return { x: (BOARD_SIZE * (clientX - left)) / width, y: (BOARD_SIZE * (clientY - top)) / width };
}

/** A press that does not travel is left to become a click. */
export function useDragging({ near, canLift, onLift, onDrop }: DragOptions): Dragging {
  const [held, setHeld] = useState<Dragging['held']>(null);
  const press = useRef<{ square: Square; x: number; y: number; isDrag: boolean }>(null);
  const wasDrag = useRef(false);

  function squareUnder(event: PointerEvent): Square | undefined {
    const { x, y } = pointOf(event);
    return squareOn({ x: Math.floor(x), y: Math.floor(y) }, near);
  }

  function release(): void {
    press.current = null;
    setHeld(null);
  }

  const handlers: Dragging['handlers'] = {
    onPointerDown(event) {
      const square = squareUnder(event);
      wasDrag.current = false;
      if (!event.isPrimary) return;
      press.current =
        square && event.button === 0 ? { square, x: event.clientX, y: event.clientY, isDrag: false } : null;
    },
    onPointerMove(event) {
      const pressed = press.current;
      if (!pressed || !event.isPrimary) return;
      if (event.buttons === 0) return release();
      if (!pressed.isDrag) {
        if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < DRAG_PX) return;
        // A piece that cannot move stays put, and the player is told why.
        onLift(pressed.square);
        if (!canLift(pressed.square)) return release();
        pressed.isDrag = true;
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      const { x, y } = pointOf(event);
      setHeld({ square: pressed.square, place: `${100 * x - 50}% ${100 * y - 50}%` });
    },
    onPointerUp(event) {
      const [pressed, square] = [press.current, squareUnder(event)];
      if (!event.isPrimary) return;
      wasDrag.current = Boolean(pressed?.isDrag);
      const isOffBoard = Object.values(pointOf(event)).some((at) => at < 0 || at >= BOARD_SIZE);
      if (pressed?.isDrag && square !== pressed.square) onDrop(square, pressed.square, isOffBoard);
      release();
    },
    onPointerCancel: release,
    onClickCapture(event) {
      if (wasDrag.current) event.stopPropagation();
      wasDrag.current = false;
    },
  };
  return { held, handlers };
}
