import { useEffect, useEffectEvent, useRef } from 'react';
import { isCrowning, type Line, positionAt } from '@/lib/checkers/line';
import { notes, playSound, type Sound } from '../_browser/sound';

const knock = (at: number, pitch: number): Sound => [
  ['triangle', at, 0.09, pitch, pitch / 2],
  ['noise', at, 0.04, 2_400],
];

const MOVE_SOUNDS = {
  move: knock(0, 320),
  capture: [...knock(0, 420), ...knock(0.09, 240)],
  crown: [...knock(0, 320), ...notes(0.08, 784, 988, 1_319)],
} satisfies Record<string, Sound>;

/** Sounds each move as it is shown. */
export function useMoveSounds(line: Line, ply: number): void {
  const heard = useRef(ply);
  const sound = useEffectEvent(() => {
    const move = line.moves[ply - 1];
    if (move)
      playSound(MOVE_SOUNDS[isCrowning(positionAt(line, ply - 1), move) ? 'crown' : move.taken ? 'capture' : 'move']);
  });
  useEffect(() => {
    if (ply > heard.current) sound();
    heard.current = ply;
  }, [ply]);
}
