import { fenOf } from '../fen';
import { moveNumberAt, positionAt } from '../line';
import { notationOf } from '../moves';
import { isStart, opensMove } from '../position';
import { VARIANTS } from '../variants';
import type { GameRecord } from './record';

const LINE_LENGTH = 79;

function tagLine([name, value]: [string, string]): string {
  return `[${name} "${value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

/** A mark with no move to stand beside is written as its numeric glyph. */
export const GLYPHS: Readonly<Record<string, string>> = {
  '!': '$1',
  '?': '$2',
  '!!': '$3',
  '??': '$4',
  '!?': '$5',
  '?!': '$6',
};

/** A mark that comes after more than these is too far from its move to be put back. */
const COMMENTS_BEFORE_A_MARK = 5;

const isMark = (word: string): boolean => /^\(?[!?]/.test(word);
const isNumber = (word = ''): boolean => /^\d+\.+$/.test(word);
const isUnmarkedMove = (word = ''): boolean => /^[\da-h][\da-h. x:-]*[-x:][a-h]?\d+$/.test(word);

/** PDN 3.0 has a mark straight after its move, a number straight before one, and no empty variation. */
function addNote(words: string[], note: string): void {
  if (note.startsWith('.')) return void (isNumber(words.at(-1)) && words.push(`${parseInt(words.pop() ?? '')}...`));
  if (isNumber(words.at(-1)) && !isUnmarkedMove(note)) words.pop();
  if (note === ')' && words.at(-1) === '(') return void words.pop();
  if (!isMark(note)) return void words.push(note);
  let move = words.length - 1;
  while (/^[{$]/.test(words[move] ?? '') && words.length - move <= COMMENTS_BEFORE_A_MARK) move--;
  if (isUnmarkedMove(words[move])) words[move] += note;
  else words.push(GLYPHS[note] ?? `{${note}}`);
}

function wordsOf({ line, notes }: GameRecord): string[] {
  const words: string[] = [];
  const addNotes = (ply: number): void => notes.get(ply)?.forEach((note) => addNote(words, note));

  addNotes(0);
  for (const [ply, move] of line.moves.entries()) {
    const position = positionAt(line, ply);
    const dots = opensMove(position) ? '.' : ply === 0 && '...';
    words.push(`${dots ? `${moveNumberAt(line, ply)}${dots} ` : ''}${notationOf(position, move)}`);
    addNotes(ply + 1);
  }
  return [...words, '*'];
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    lines.push(last !== undefined && last.length + word.length < LINE_LENGTH ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}

/** One game as PDN 3.0, ending in a newline. */
export function writeGame(game: GameRecord): string {
  const tags = new Map(game.tags)
    .set('Result', game.result)
    .set('GameType', VARIANTS[game.line.start.variant].gameType);
  if (isStart(game.line.start)) tags.delete('FEN');
  else tags.set('FEN', fenOf(game.line.start));
  return [...[...tags].map(tagLine), '', ...wrapped(wordsOf(game)), ''].join('\n');
}
