import { accept, type Refusal, refuse, type Result } from '../../refusal';
import { readFen } from '../fen';
import { endOf } from '../endings';
import type { Line } from '../line';
import { type LegalMove, movesMeant, refusalOfAmbiguity } from '../moves';
import { type Position, samePosition, startOf } from '../position';
import { holds, SQUARES } from '../squares';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../variants';
import { gameTypeIn } from './game-types';
import { isLettered, squaresIn } from './notation';
import { isTurned, parseGames, quoted, type RawGame } from './parse';
import {
  type BadGame,
  type GameRecord,
  LOST_LETTER,
  MAX_PDN_BYTES,
  type PdnResult,
  resultIn,
  resultOf,
  tagIn,
  type Warning,
} from './record';

function resultWarning({ tags, terminator = '*' }: RawGame, line: Line, result: PdnResult): Warning | null {
  const written = tagIn(tags, 'Result');
  const [tagged, closing = '*'] = [resultIn(written), resultIn(terminator)];
  if (written && !tagged) return { code: 'unknown_result', details: { text: quoted(written), result } };
  if (closing !== '*' && closing !== result) return { code: 'two_results', details: { result, closing } };
  const winner = endOf(line)?.winner;
  // A position with no moves may be a problem's last diagram.
  const contradicts =
    winner && line.moves.length > 0 && result !== '*' && result !== resultOf(winner, line.start.variant);
  return contradicts ? { code: 'result_against_board', details: { result, winner } } : null;
}

/** All that reading this game has settled by a guess, or lost. */
function warningsOf(raw: RawGame, line: Line, result: PdnResult): Warning[] {
  const { tags, notes, moves, isContinuation, mayBeTwo } = raw;
  const applies = {
    lost_letters: [...tags.values(), ...[...notes.values()].flat()].some((text) => text.includes(LOST_LETTER)),
    first_mover: isLettered(moves[0] ?? '') && !isTurned(raw) && Boolean(tagIn(tags, 'White')) && !tags.has('GameType'),
    unknown_turn: moves.length === 0 && Boolean(tags.get('FEN')?.trim().startsWith('?')),
    two_games: Boolean(mayBeTwo),
    continuation: Boolean(isContinuation),
  };
  const codes = (Object.keys(applies) as (keyof typeof applies)[]).filter((code) => applies[code]);
  return [resultWarning(raw, line, result) ?? [], codes.map((code): Warning => ({ code, details: {} }))].flat();
}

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
function replay(start: Position, written: readonly string[], turned: boolean): LegalMove[] | Fault {
  let readings: Reading[] = [{ position: start }];
  for (const [index, text] of written.entries()) {
    const squares = squaresIn(text, turned);
    if (isLettered(text) && squares.includes(0))
      return { ply: index + 1, move: text, cause: { code: 'light_square', details: {} } };
    const next: Reading[] = [];
    let cause: Refusal | undefined;
    for (const before of readings) {
      const meant = movesMeant(before.position, squares);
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

/** Where a FEN has "?" for the side to move, the first move tells. */
function startIn({ tags, variant, moves: [first = ''] }: RawGame): Result<Position> {
  const fen = tags.get('FEN')?.trim();
  if (!fen) return accept(startOf(variant));
  const start = readFen(fen.replace(/^\?/, 'B'), variant);
  const [from] = squaresIn(first, VARIANTS[variant].isLettered);
  const isWhites = start.ok && fen.startsWith('?') && from !== undefined && holds(start.value.white, from);
  return isWhites ? accept({ ...start.value, turn: 'white' }) : start;
}

/** PlayStrategy calls the players P1 and P2, in the order in which they move. */
function withPlayers({ tags, variant }: RawGame): RawGame['tags'] {
  const [first, second] = [tags.get('P1'), tags.get('P2')];
  if (first === undefined || second === undefined || tags.has('Black') || tags.has('White')) return tags;
  const [black, white] = VARIANTS[variant].firstMover === 'black' ? [first, second] : [second, first];
  return new Map([...tags, ['Black', black], ['White', white]]);
}

function checked(raw: RawGame): Omit<GameRecord, 'tags'> | Fault {
  const { tags, moves: written, notes, terminator = '*', flaw } = raw;
  const type = gameTypeIn(tags);
  if (typeof type === 'object')
    return { ply: 0, cause: { code: 'other_game', details: { ...type, type: quoted(type.type) } } };
  const start = startIn(raw);
  if (!start.ok) return { ply: 0, cause: start };
  const moves = replay(start.value, written, isTurned(raw));
  // A game on a larger board can fail on its first move, before any square gives it away.
  const stray =
    !Array.isArray(moves) &&
    moves.ply === 1 &&
    written
      .slice(0, OPENING_PLIES)
      .flatMap((move) => squaresIn(move))
      .find((square) => !SQUARES.includes(square));
  if (stray) return { ...moves, cause: refuse('no_such_square', { square: stray }) };
  if (!Array.isArray(moves) && !(flaw && moves.cause.code === 'ambiguous_move')) return moves;
  if (flaw) return { ply: flaw.code === 'broken_tag' && written.length === 0 ? 0 : written.length + 1, cause: flaw };
  const result = [tags.get('Result') ?? '', terminator].map(resultIn).find((one) => one && one !== '*') ?? '*';
  if (!Array.isArray(moves)) return moves;
  const line = { start: start.value, moves };
  return { line, result, notes, warnings: warningsOf(raw, line, result) };
}

/** Other rules by which a game that names none could be read. */
function suggestionFor(raw: RawGame): Pick<BadGame, 'suggestion'> {
  const others = gameTypeIn(raw.tags) || raw.flaw ? [] : VARIANT_IDS.filter((variant) => variant !== raw.variant);
  const suggestion = others.find((variant) => 'line' in checked({ ...raw, variant }));
  return suggestion ? { suggestion } : {};
}

/** Every game of a PDN text in turn. A bad one spoils no other. One whose tags name no variant is read as `variant`. */
export function* readGames(text: string, variant: VariantId = 'english'): Generator<GameRecord | BadGame> {
  for (const raw of parseGames(text, variant)) {
    const game = checked(raw);
    yield { ...game, ...('cause' in game && suggestionFor(raw)), tags: withPlayers(raw) };
  }
}

export type FileFault = 'too_large' | 'not_utf8' | 'no_games';

/** Bytes that are not UTF-8 become U+FFFD, and each game that has one gets a warning. */
export function textOfFile(bytes: Uint8Array): { text: string } | { fault: FileFault } {
  if (bytes.length > MAX_PDN_BYTES) return { fault: 'too_large' };
  const text = new TextDecoder().decode(bytes);
  // As in UTF-16, where not even the moves could be read.
  return /\d\0[^\0]\0/.test(text) ? { fault: 'not_utf8' } : { text };
}
