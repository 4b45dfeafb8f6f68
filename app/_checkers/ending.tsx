import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { isCrowning, type Line, positionAt, takenBy } from '@/lib/checkers/line';
import type { Colour } from '@/lib/checkers/position';
import { Figures } from '../_ui/end-card';

/** Time to see the last move of a game, before its end card comes. */
const LAST_MOVE_MS = 1_100;

/** True for a moment after a game has ended in front of the viewer. */
export function useHasJustEnded(isOver: boolean): boolean {
  const [isSettled, setSettled] = useState(isOver);
  if (isSettled && !isOver) setSettled(false);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setSettled(true), LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isOver && !isSettled;
}

export function movesBy(line: Line, colour: Colour): number {
  return line.moves.filter((_, ply) => positionAt(line, ply).turn === colour).length;
}

/** One side's figures, for the end card. */
export function CheckersFigures({ line, colour }: { line: Line; colour: Colour }): ReactNode {
  const t = useTranslations('checkers');
  const crownings = line.moves.filter((move, ply) => {
    const before = positionAt(line, ply);
    return before.turn === colour && isCrowning(before, move);
  });
  return (
    <Figures
      figures={[
        [t('moves'), movesBy(line, colour)],
        [t('figures.taken'), takenBy(line, colour)],
        [t('figures.kings'), crownings.length],
      ]}
    />
  );
}
