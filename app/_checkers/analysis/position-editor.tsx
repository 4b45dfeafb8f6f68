import { Eraser, RotateCcw, Trash2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type PointerEvent, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { recordOfPosition } from '@/lib/checkers/pdn/record';
import {
  type Colour,
  COLOURS,
  isStart,
  otherColour,
  type Piece,
  pieceOn,
  type Position,
  startOf,
} from '@/lib/checkers/position';
import { faultOfSetup, withPiece } from '@/lib/checkers/setting-up';
import { type Square, SQUARES } from '@/lib/checkers/squares';
import { squareName, VARIANT_IDS, VARIANTS } from '@/lib/checkers/variants';
import { persisted } from '../../_browser/persisted';
import { Choice } from '../../_ui/fields';
import { StatusBar } from '../../_ui/status-bar';
import { goTo } from '../addresses';
import { Disc } from '../board/disc';
import { useDragging } from '../board/drag';
import { placeOf } from '../board/geometry';
import { CheckersSquares, type SquareAppearance } from '../board/squares';
import { FlipTool, Tool } from '../buttons';
import { checkersPreferences, useUsualVariant } from '../preferences';
import { VariantChoice } from '../variant-choice';
import { openStudy } from './kept-study';

const PIECES: readonly Piece[] = COLOURS.flatMap((colour) => [false, true].map((isKing) => ({ colour, isKing })));

const UNDO_STEPS = 100;

const positionSchema = v.object({
  black: v.number(),
  white: v.number(),
  kings: v.number(),
  turn: v.picklist(COLOURS),
  variant: v.picklist(VARIANT_IDS),
});

const draft = persisted(
  'position',
  'tab',
  v.looseObject({
    /** The one on the board, and then those before it. */
    positions: v.fallback(v.array(positionSchema), []),
    near: v.fallback(v.nullable(v.picklist(COLOURS)), null),
  }),
);

export function editPosition(position: Position, near: Colour): void {
  draft.update(() => ({ positions: [position], near }));
  goTo('setup');
}

interface Draft {
  readonly position: Position;
  readonly near: Colour;
  readonly change: (position: Position) => void;
  readonly undo: (() => void) | undefined;
}

function useDraft(): Draft {
  const [variant] = useUsualVariant();
  const {
    positions: [position = startOf(variant), ...earlier],
    near,
  } = draft.use();
  return {
    position,
    near: near ?? VARIANTS[position.variant].firstMover,
    change: (changed) => draft.update(() => ({ positions: [changed, position, ...earlier].slice(0, UNDO_STEPS) })),
    undo: earlier[0] && (() => draft.update(() => ({ positions: earlier }))),
  };
}

function usePieceName(): (piece: Piece | undefined) => string {
  const t = useTranslations('checkers.board');
  return (piece) => (piece ? t(piece.isKing ? 'king' : 'man', { colour: piece.colour }) : t('empty'));
}

/** With no piece in `hand`, a tap clears a square. */
function EditedBoard({ hand }: { hand: Piece | undefined }): ReactNode {
  const { position, near, change } = useDraft();
  const { squares: theme, pieces, squareNumbers } = checkersPreferences.use();
  const nameOf = usePieceName();
  const { held, handlers } = useDragging({
    near,
    canLift: (square) => pieceOn(position, square) !== undefined,
    onLift: () => undefined,
    onDrop(square, from, isOffBoard) {
      const lifted = withPiece(position, from, undefined);
      if (square) change(withPiece(lifted, square, pieceOn(position, from)));
      else if (isOffBoard) change(lifted);
    },
  });

  function appearanceOf(square: Square): SquareAppearance {
    const [name, piece] = [squareName(square, position.variant), pieceOn(position, square)];
    return { name, label: `${name}, ${nameOf(piece)}`, isQueueable: piece !== undefined };
  }

  function put(square: Square): void {
    const isThere = nameOf(pieceOn(position, square)) === nameOf(hand);
    change(withPiece(position, square, isThere ? undefined : hand));
  }

  return (
    <div className="draughts" data-squares={theme} data-pieces={pieces} data-numbered={squareNumbers} {...handlers}>
      <CheckersSquares near={near} appearanceOf={appearanceOf} onPick={put} onCancel={() => undefined} />
      {SQUARES.map((square) => {
        const [piece, isHeld] = [pieceOn(position, square), held?.square === square];
        return (
          piece && (
            <div
              key={square}
              className="draughts-piece"
              data-lifted={isHeld}
              style={{ '--place': held && isHeld ? held.place : placeOf(square, near) }}
            >
              <Disc {...piece} />
            </div>
          )
        );
      })}
    </div>
  );
}

/** A piece is taken in hand by a tap, or dragged straight to a square. */
function Palette({ hand, onTake }: { hand: Piece | undefined; onTake: (piece: Piece | undefined) => void }): ReactNode {
  const t = useTranslations('checkers.editor');
  const nameOf = usePieceName();
  const { position, change } = useDraft();
  const [pointer, setPointer] = useState<{ left: number; top: number } | null>(null);

  function drop({ clientX, clientY }: PointerEvent): void {
    const square = Number(document.elementFromPoint(clientX, clientY)?.getAttribute('data-square'));
    if (pointer && square) change(withPiece(position, square, hand));
  }

  return (
    <div
      role="group"
      aria-label={t('pieces')}
      className="grid grid-cols-5 gap-1"
      data-pieces={checkersPreferences.use().pieces}
    >
      {[...PIECES, undefined].map((piece) => (
        <button
          key={nameOf(piece)}
          className="button h-12 touch-none p-0 aria-pressed:border-accent-ink aria-pressed:bg-due"
          aria-label={piece ? nameOf(piece) : t('erase')}
          aria-pressed={piece === hand}
          onClick={() => onTake(piece)}
          onPointerDown={({ currentTarget, pointerId }) => {
            onTake(piece);
            currentTarget.setPointerCapture(pointerId);
          }}
          onPointerMove={({ currentTarget, pointerId, clientX, clientY }) =>
            currentTarget.hasPointerCapture(pointerId) && setPointer({ left: clientX, top: clientY })
          }
          onPointerUp={drop}
          onLostPointerCapture={() => setPointer(null)}
        >
          {piece ? <Disc {...piece} className="pointer-events-none size-10!" /> : <Eraser />}
        </button>
      ))}
      {pointer && hand && (
        <div className="pointer-events-none fixed z-10 size-12 -translate-1/2" style={pointer}>
          <Disc {...hand} />
        </div>
      )}
    </div>
  );
}

export function PositionEditor(): ReactNode {
  const t = useTranslations();
  const { position, near, change, undo } = useDraft();
  const [hand, setHand] = useState(PIECES[0]);
  const fault = faultOfSetup(position);
  const square = fault && 'square' in fault ? squareName(fault.square, position.variant) : '';
  const refusal = fault && t(`checkers.editor.faults.${fault.code}`, { colour: fault.colour, square });

  function finish(): void {
    if (fault) return scrollTo(0, 0);
    openStudy(recordOfPosition(position), { near });
    goTo('analysis', 'replaceState');
  }

  return (
    <div className="checkers">
      <h1 className="sr-only">{t('checkers.editor.title')}</h1>
      <div className="[grid-area:status]">
        <StatusBar
          status={{
            tone: fault ? 'alarm' : 'calm',
            headline: t('checkers.editor.title'),
            detail: t('checkers.editor.how'),
            refusal,
          }}
        />
      </div>
      <div className="[grid-area:play]">
        <EditedBoard hand={hand} />
      </div>
      <div className="flex flex-col gap-1 [grid-area:controls]">
        <Palette hand={hand} onTake={setHand} />
        <div className="flex gap-1">
          <Tool
            Icon={Trash2}
            label={t('checkers.editor.clear')}
            onClick={() => change({ ...position, black: 0, white: 0, kings: 0 })}
          />
          <Tool Icon={RotateCcw} label={t('checkers.editor.reset')} onClick={() => change(startOf(position.variant))} />
          <Tool Icon={Undo2} label={t('checkers.tools.undo')} disabled={!undo} onClick={() => undo?.()} />
          <FlipTool onFlip={() => draft.update(() => ({ near: otherColour(near) }))} />
        </div>
      </div>
      <div className="flex flex-col gap-3 pt-1 [grid-area:aside]">
        <Choice
          legend={t('checkers.editor.turn')}
          className="grid grid-cols-2"
          options={COLOURS.map((value) => ({ value, label: t(`checkers.colours.${value}`) }))}
          value={position.turn}
          onChange={(turn) => change({ ...position, turn })}
        />
        <VariantChoice
          variant={position.variant}
          onChange={(variant) => change(isStart(position) ? startOf(variant) : { ...position, variant })}
        />
        <div className="flex gap-2 *:grow">
          <button className="button" onClick={() => goTo('analysis', 'replaceState')}>
            {t('site.close')}
          </button>
          <button
            className="button button-primary aria-disabled:opacity-50"
            aria-disabled={fault !== null}
            onClick={finish}
          >
            {t('checkers.study.analyse')}
          </button>
        </div>
      </div>
    </div>
  );
}
