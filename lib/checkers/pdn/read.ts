import { accept, type Refusal, refuse } from '../../refusal';
import { readFen } from '../fen';
import { type LegalMove, movesMeant, refusalOfAmbiguity } from '../moves';
import { type Position, samePosition, START } from '../position';
import { SQUARES } from '../squares';
import { type Draft, draftsIn, quoted, squaresIn } from './drafts';
import { type BadGame, GAME_TYPE, type GameRecord, MAX_PDN_BYTES, resultIn } from './record';

/** One way to read the moves so far. */
interface Reading {
  readonly position: Position;
  readonly last?: { readonly move: LegalMove; readonly before: Reading };
  /** The first move in it that could have been another. */
  readonly fork?: { readonly ply: number; readonly moves: readonly LegalMove[] } | undefined;
  /** Whether a different reading has come to the same position. */
  isShared?: boolean;
}

const OPENING_PLIES = 20;

type Fault = Omit<BadGame, 'tags'>;

function movesOf(reading: Reading): LegalMove[] {
  const moves: LegalMove[] = [];
  for (let { last } = reading; last; { last } = last.before) moves.push(last.move);
  return moves.reverse();
}

/** A capture that fits several moves is followed every way, until the rest of the game leaves only one. */
function replay(start: Position, written: readonly string[]): LegalMove[] | Fault {
  let readings: Reading[] = [{ position: start }];
  for (const [index, text] of written.entries()) {
    const next: Reading[] = [];
    let cause: Refusal | undefined;
    for (const before of readings) {
      const meant = movesMeant(before.position, squaresIn(text));
      if (!meant.ok) {
        cause ??= meant;
        continue;
      }
      const isFork = meant.value.length > 1 && !(before.fork && (readings.length > 1 || before.isShared));
      const fork = isFork ? { ply: index + 1, moves: meant.value } : before.fork;
      for (const move of meant.value) {
        const twin = next.find(({ position }) => samePosition(position, move.after));
        if (twin) twin.isShared = true;
        else next.push({ position: move.after, last: { move, before }, fork, isShared: before.isShared ?? false });
      }
    }
    if (cause && next.length === 0) return { ply: index + 1, move: text, cause };
    readings = next;
  }
  const [reading = { position: start }, rival] = readings;
  if (!reading.fork || !(rival || reading.isShared)) return movesOf(reading);
  const { ply, moves } = reading.fork;
  return { ply, move: written[ply - 1] ?? '', cause: refusalOfAmbiguity(moves) };
}

function checked({ tags, moves: written, notes, terminator = '*', flaw }: Draft): GameRecord | Fault {
  const [type = ''] = tags.get('GameType')?.split(',') ?? [];
  if (![GAME_TYPE, ''].includes(type.trim()))
    return { ply: 0, cause: { code: 'other_game', details: { type: quoted(type) } } };
  const fen = tags.get('FEN')?.trim();
  const start = fen ? readFen(fen) : accept(START);
  if (!start.ok) return { ply: 0, cause: start };
  const moves = replay(start.value, written);
  // A game on a larger board can fail on its first move, before any square gives it away.
  const stray =
    !Array.isArray(moves) &&
    moves.ply === 1 &&
    written
      .slice(0, OPENING_PLIES)
      .flatMap(squaresIn)
      .find((square) => !SQUARES.includes(square));
  if (stray) return { ...moves, cause: refuse('no_such_square', { square: stray }) };
  if (!Array.isArray(moves) && !(flaw && moves.cause.code === 'ambiguous_move')) return moves;
  if (flaw) return { ply: flaw.code === 'broken_tag' && written.length === 0 ? 0 : written.length + 1, cause: flaw };
  const result = [tags.get('Result') ?? '', terminator].map(resultIn).find((one) => one && one !== '*') ?? '*';
  return Array.isArray(moves) ? { tags, line: { start: start.value, moves }, result, notes } : moves;
}

/** Every game of a PDN text in turn. A bad one spoils no other. */
export function* readGames(text: string): Generator<GameRecord | BadGame> {
  for (const draft of draftsIn(text)) yield { ...checked(draft), tags: draft.tags };
}

export type FileFault = 'too_large' | 'not_utf8' | 'no_games';

export function textOfFile(bytes: Uint8Array): { text: string } | { fault: FileFault } {
  if (bytes.length > MAX_PDN_BYTES) return { fault: 'too_large' };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { fault: 'not_utf8' };
  }
}
