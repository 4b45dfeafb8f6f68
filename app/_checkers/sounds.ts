import { notes, playSound, type Sound } from '../_browser/sound';

const knock = (at: number, pitch: number): Sound => [
  ['triangle', at, 0.09, pitch, pitch / 2],
  ['noise', at, 0.04, 2_400],
];

const FANFARE = notes(0.1, 784, 988, 1_175, 1_568);
/** Each further jump of a move is a tone higher. */
const WHOLE_TONE = 1.12;

/** `landings`: when the piece comes down on each square of its way, in milliseconds. */
export function playMoveSound(landings: readonly number[], isCapture: boolean, isCrowned: boolean): void {
  landings.forEach((at, hop) =>
    playSound(
      isCapture ? [...knock(0, 420 * WHOLE_TONE ** hop), ...knock(0.09, 240)] : knock(0, 320),
      at / 1_000 - 0.1,
    ),
  );
  if (isCrowned) playSound(FANFARE, (landings.at(-1) ?? 0) / 1_000 + 0.15);
}
