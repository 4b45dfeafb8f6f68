import { endOf, type Line } from '../line';
import { type RawGame, isTurned, quoted } from './drafts';
import { isLettered } from './notation';
import { LOST_LETTER, type PdnResult, resultIn, resultOf, tagIn, type Warning } from './record';

function resultWarning({ tags, terminator = '*' }: RawGame, line: Line, result: PdnResult): Warning | null {
  const written = tagIn(tags, 'Result');
  const [tagged, closing = '*'] = [resultIn(written), resultIn(terminator)];
  if (written && !tagged) return { code: 'unknown_result', details: { text: quoted(written), result } };
  if (closing !== '*' && closing !== result) return { code: 'two_results', details: { result, closing } };
  const winner = endOf(line)?.winner;
  // A position with no moves may be a problem's last diagram.
  const contradicts = winner && line.moves.length > 0 && result !== '*' && result !== resultOf(winner);
  return contradicts ? { code: 'result_against_board', details: { result, winner } } : null;
}

/** All that reading this game has settled by a guess, or lost. */
export function warningsOf(raw: RawGame, line: Line, result: PdnResult): Warning[] {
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
