import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { isCrowning, type Line, positionAt } from '@/lib/checkers/line';
import { jumpedSquares } from '@/lib/checkers/move-input';
import type { Path } from '@/lib/checkers/moves';
import { type Colour, pieceOn } from '@/lib/checkers/position';
import { prefersStillness } from '../../_browser/motion';
import { playMoveSound } from '../sounds';
import { Crown, Disc } from './disc';
import { placeOf } from './geometry';

const HOP_MS = 260;
const STEP_MS = 180;
/** How much larger a piece looks at the top of a hop. */
const HOP_SCALE = 1.4;

/** When each jump of a move lands, or its one step, in milliseconds. One that was made by hand has been seen already. */
function landingsOf(path: Path, isJump: boolean, wasByHand: boolean): number[] {
  return wasByHand || !isJump ? [STEP_MS] : path.slice(1).map((_, hop) => (hop + 1) * HOP_MS);
}

interface Props {
  readonly line: Line;
  readonly near: Colour;
  readonly wasByHand: boolean;
  readonly board: RefObject<HTMLElement | null>;
}

function LastMove({ line, near, wasByHand, board }: Props): ReactNode {
  const move = line.moves.at(-1);
  const before = positionAt(line, line.moves.length - 1);
  const path = move?.path ?? [];
  const [landings] = useState(landingsOf(path, Boolean(move?.taken), wasByHand));
  const arrival = landings.at(-1) ?? 0;
  const crowned = move && isCrowning(before, move) ? path.at(-1) : undefined;
  const victims = jumpedSquares(path, move?.taken ?? 0);

  const hasBegun = useRef(false);
  const begin = useEffectEvent(() => {
    playMoveSound(landings, victims.length > 0, crowned !== undefined);
    const piece = board.current?.querySelector(`[data-on="${path.at(-1)}"]`);
    if (!piece || prefersStillness()) return;
    if (crowned) piece.querySelector('[data-crown]')?.animate({ opacity: [0, 0] }, arrival + 450);
    if (victims.length === 0 || wasByHand) return;
    piece.getAnimations().forEach((sliding) => sliding.cancel());
    piece.animate({ translate: path.map((square) => placeOf(square, near)), zIndex: [4, 4] }, arrival);
    piece.animate(
      { scale: [1, HOP_SCALE] },
      { duration: HOP_MS / 2, iterations: 2 * victims.length, direction: 'alternate', easing: 'ease-out' },
    );
  });
  useLayoutEffect(() => {
    if (!hasBegun.current) begin();
    hasBegun.current = true;
  }, []);

  return (
    <div aria-hidden>
      {victims.map((square, hop) => {
        const piece = pieceOn(before, square);
        const timing = { '--at': `${landings[hop] ?? arrival}ms`, '--towards': before.turn === near ? 1 : -1 };
        return (
          <div
            key={square}
            className="draughts-piece"
            data-effect="taken"
            style={{ '--place': placeOf(square, near), ...timing }}
          >
            {piece && <Disc {...piece} />}
          </div>
        );
      })}
      {crowned && (
        <div
          className="draughts-piece"
          data-effect="crowning"
          style={{ '--place': placeOf(crowned, near), '--at': `${arrival}ms` }}
        >
          <Crown />
        </div>
      )}
    </div>
  );
}

/** Shows and sounds a move that has just been added to the line: its hops, the pieces that it takes, and a crowning. */
export function MoveEffects(props: Props): ReactNode {
  const plies = props.line.moves.length;
  const [shown, setShown] = useState({ plies, isNew: false });
  // A quick reply can come together with the move that it answers.
  if (shown.plies !== plies) setShown({ plies, isNew: plies > shown.plies && plies <= shown.plies + 2 });
  return shown.isNew && <LastMove key={plies} {...props} />;
}
