import { SQUARES } from '../squares';
import { type VariantId, VARIANTS, writtenPath } from '../variants';
import { gameTypeIn } from './game-types';
import { continuesCapture, hasCaptureSign, isJump, joinedHops, opensTurned, squaresIn } from './notation';
import { type Flaw, LOST_LETTER, MAX_NESTING } from './record';
import { OPENING_MOVE, type Token, Tokens } from './tokens';

/** One game as it was written, with its moves still unchecked. */
export interface RawGame {
  readonly tags: Map<string, string>;
  /** By its tags, or else as the reader was told. */
  variant: VariantId;
  readonly moves: string[];
  readonly notes: Map<number, string[]>;
  /** The result that closed its moves. */
  terminator?: string;
  /** Whether it goes on from a position that was set up in the middle of the game before it. */
  isContinuation?: boolean;
  /** Whether an opening move with no number follows a blank line in it, as it would in a second game. */
  mayBeTwo?: boolean;
  /** The first thing in it that is not PDN. Nothing after that is kept. */
  flaw?: Flaw;
}

const QUOTED_LENGTH = 30;
const MAX_JOINED_LENGTH = 70;
/** PDN 3.0 writes this for the star that older files put after a move. */
const ONLY_MOVE = '$7';
const KNOWN_TAGS = new Map(
  ['Event', 'Site', 'Date', 'Round', 'Black', 'White', 'Result', 'FEN', 'GameType', 'Variant'].map((name) => [
    name.toLowerCase(),
    name,
  ]),
);

export function commentOf(text: string): string {
  return `{${text
    .replace(/^[;%]|[{}]/g, '')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()}}`;
}

class GameParser {
  readonly raw: RawGame;
  private depth = 0;
  private hasMovetext = false;
  /** In the main line, counting those after a flaw. */
  private plies = 0;
  /** Whether a blank line has come since the last move or number. */
  private isAfterGap = false;

  constructor(
    private readonly tokens: Tokens,
    variant: VariantId,
  ) {
    this.raw = { tags: new Map(), variant, moves: [], notes: new Map() };
  }

  /** A title, or other words between games. */
  get isProse(): boolean {
    const { tags, moves, flaw } = this.raw;
    return tags.size === 0 && flaw?.code !== 'too_deep' && flaw?.code !== 'broken_tag' && moves.length === 0;
  }

  /** Whether this token opens the next game. */
  endsBefore(token: Token): boolean {
    const { terminator, tags } = this.raw;
    const { lineBreaks } = this.tokens;
    if (terminator !== undefined) return token.type !== 'comment' || lineBreaks > 0;
    if (token.type === 'setup') return this.depth === 0 && this.plies > 0;
    // With no result or tag between two games, only the numbers show it. Elsewhere "1." is a slip for another number.
    if (token.type === 'number' && /^0*1 ?\.$/.test(token.text) && this.depth === 0 && this.plies > 0)
      return this.tokens.isBeforeOpening || (lineBreaks > 1 && this.plies > 1);
    // A position with no moves, and nothing but a blank line to close it.
    if (token.type === 'tag' && tagName(token.name) === 'Event' && tags.has('FEN') && lineBreaks > 1) return true;
    if (token.type === 'tag') return this.hasMovetext || tags.has(tagName(token.name));
    return token.type === 'brokenTag' && this.hasMovetext && /^\[\w+\s*"/.test(token.text);
  }

  take(token: Token): void {
    const { type, text } = token;
    this.isAfterGap = type !== 'number' && (this.isAfterGap || this.tokens.lineBreaks > 1);
    if (type === 'tag') return this.takeTag(tagName(token.name), text);
    if (type === 'brokenTag' && this.isProse && /^\[[^"]*\]\s*$/.test(text)) return;
    if (type === 'brokenTag') return this.spoil('broken_tag', text);
    if (type === 'word' && this.isProse && !this.tokens.isBeforeMoves) return this.tokens.skipLine();
    if (type === 'comment') return this.note(commentOf(text));
    if (type === 'setup' && this.depth === 0) return void this.raw.tags.set('FEN', text.replace(/^\/(FEN)?|[/"]/g, ''));
    this.hasMovetext = true;
    if (type === 'openComment') this.spoil('open_comment', text);
    else if (type === 'mark') this.note(text);
    // Words that were left without their braces, as in "White resigns". With a digit, they may be a broken move.
    else if (type === 'word' && (!/\d/.test(text) || this.tokens.isInHeading)) this.noteWord(text);
    else if (type === 'result' && (this.depth === 0 || this.tokens.isBeforeFirstMove)) this.raw.terminator = text;
    else if (type === 'open' || this.depth > 0) this.takeInVariation(token);
    else if (type === 'word' || type === 'close') this.spoil('unreadable', text);
    else if (type === 'move') this.takeMove(text.replace('*', '').replace(/\s+/g, ' '));
    if (type === 'move' && text.endsWith('*') && !this.tokens.isAtEndOfGame) this.note(ONLY_MOVE);
  }

  /** For the game that a setup command begins. */
  continueFrom({ tags, terminator }: RawGame): void {
    if (terminator !== undefined) return;
    for (const [name, value] of tags) this.takeTag(name, value);
    this.raw.isContinuation = true;
  }

  finish(): RawGame {
    if (this.depth > 0) this.spoil('open_variation', '(');
    return this.raw;
  }

  private takeTag(name: string, value: string): void {
    this.raw.tags.set(name, value);
    const type = (name === 'GameType' || name === 'Variant') && gameTypeIn(this.raw.tags);
    if (typeof type === 'string') this.raw.variant = type;
  }

  private takeMove(text: string): void {
    const { moves, flaw } = this.raw;
    const last = moves.at(-1);
    if (this.isAfterGap && last && moves.length % 2 === 0 && OPENING_MOVE.test(text)) this.raw.mayBeTwo = true;
    this.isAfterGap = false;
    this.plies++;
    if (flaw) return;
    if (last && continuesCapture(last, text, VARIANTS[this.raw.variant].kingsFly))
      moves[moves.length - 1] = joinedHops(last, text);
    else moves.push(text);
  }

  private noteMove(text: string): void {
    const squares = squaresIn(text, isTurned(this.raw));
    if (squares.includes(0)) return this.noteWord(text);
    const isCapture = squares.length > 2 || hasCaptureSign(text) || (/^\w+$/.test(text) && isJump(squares));
    const isOnBoard = squares.every((square) => SQUARES.includes(square));
    this.note(writtenPath(squares, isCapture, isOnBoard ? this.raw.variant : 'english'));
  }

  private takeInVariation({ type, text }: Token): void {
    if (type === 'close') this.depth--;
    if (type === 'open' && ++this.depth > MAX_NESTING) {
      this.spoil('too_deep', text);
      return this.tokens.skipToTags();
    }
    if (type === 'word' || type === 'result') this.noteWord(text);
    else if (type === 'move') this.noteMove(text);
    else if (type === 'setup') this.note(text.replace(/\s+/g, ' '));
    else this.note(text.replace(' ', '').replace(/…|\.{2,}/, '...'));
  }

  private noteWord(word: string): void {
    const notes = this.raw.notes.get(this.raw.moves.length);
    const last = notes?.at(-1);
    const joins = !this.raw.flaw && last?.startsWith('{') && last.length < MAX_JOINED_LENGTH;
    this.note(commentOf(joins ? `${notes?.pop()} ${word}` : word));
  }

  private note(text: string): void {
    const { notes, moves, flaw } = this.raw;
    if (flaw) return;
    if (!notes.has(moves.length)) notes.set(moves.length, []);
    notes.get(moves.length)?.push(text);
  }

  private spoil(code: Flaw['code'], text: string): void {
    this.raw.flaw ??= {
      code: text.includes(LOST_LETTER) ? 'not_utf8' : code,
      details: { text: quoted(text), most: MAX_NESTING },
    };
  }
}

function tagName(written: string): string {
  const name = written.replace(/^(?=[\d_])/, 'X');
  return KNOWN_TAGS.get(name.toLowerCase()) ?? name.charAt(0).toUpperCase() + name.slice(1);
}

/** Short and printable, for a message. */
export function quoted(text: string): string {
  return text.slice(0, QUOTED_LENGTH).replace(/\p{C}/gu, '?');
}

export function isTurned({ tags, variant, moves: [first] }: RawGame): boolean {
  return VARIANTS[variant].isLettered || (!tags.has('FEN') && opensTurned(first));
}

export function* parseGames(text: string, variant: VariantId): Generator<RawGame> {
  const tokens = new Tokens(text);
  let parser = new GameParser(tokens, variant);
  for (let token = tokens.next(); token; token = tokens.next()) {
    if (parser.endsBefore(token)) {
      const ended = parser;
      parser = new GameParser(tokens, variant);
      if (token.type === 'setup') parser.continueFrom(ended.raw);
      if (!ended.isProse) yield ended.finish();
    }
    parser.take(token);
  }
  if (!parser.isProse) yield parser.finish();
}
