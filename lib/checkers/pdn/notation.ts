import { MAX_PATH_LENGTH } from '../moves';
import { rowOf, type Square, SQUARES } from '../squares';
import { squareNamed } from '../variants';

const LETTERED = /[a-h][1-8]/g;

export function isLettered(move: string): boolean {
  return /^[a-h]/.test(move);
}

/**
 * The squares of a written move. In letters Black starts on rows 1 to 3, so that c3 is 11, unless the board `isTurned`, as
 * it always is where White moves first. A light square is 0.
 */
export function squaresIn(move: string, isTurned = false): Square[] {
  if (!isLettered(move)) return move.match(/\d+/g)?.map(Number) ?? [];
  return (move.match(LETTERED) ?? []).map((name) => {
    const square = squareNamed(name);
    return square === undefined ? 0 : isTurned ? square : SQUARES.length + 1 - square;
  });
}

/** Whether a game that opens with this move has its first mover on rows 6 to 8. */
export function opensTurned(move = ''): boolean {
  return /^[a-h]6/.test(move);
}

export function hasCaptureSign(move: string): boolean {
  return /[xX×:х]/.test(move);
}

export function isJump([from = 0, to = 0, ...more]: readonly Square[]): boolean {
  return more.length > 0 || Math.abs(rowOf(from) - rowOf(to)) % 2 === 0;
}

/** Some programs write each hop of a capture as a move. No reply could start from where the last move ended. */
export function continuesCapture(last: string, next: string, kingsFly: boolean): boolean {
  const [before, after] = [squaresIn(last), squaresIn(next)];
  return (
    before.length < MAX_PATH_LENGTH &&
    isLettered(last) === isLettered(next) &&
    before.at(-1) === after[0] &&
    (isJump(before) || (kingsFly && hasCaptureSign(last))) &&
    (isJump(after) || (kingsFly && hasCaptureSign(next)))
  );
}

/** "5x14" and "14x23" make "5x14x23". */
export function joinedHops(last: string, next: string): string {
  return last + next.replace(/^([a-h]\d|\d+)/, '');
}
