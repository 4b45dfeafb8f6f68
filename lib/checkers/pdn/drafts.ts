import type { Square } from '../squares';
import { type Flaw, MAX_NESTING } from './record';
import { type Token, Tokens } from './tokens';

/** One game as it was written, with its moves still unchecked. */
export interface Draft {
  readonly tags: Map<string, string>;
  readonly moves: string[];
  readonly notes: Map<number, string[]>;
  /** The result that closed its moves. */
  terminator?: string;
  /** The first thing in it that is not PDN. Nothing after that is kept. */
  flaw?: Flaw;
}

const QUOTED_LENGTH = 30;
const LONGEST_JOINED = 70;
const KNOWN_TAGS = new Map(
  ['Event', 'Site', 'Date', 'Round', 'Black', 'White', 'Result', 'FEN', 'GameType'].map((name) => [
    name.toLowerCase(),
    name,
  ]),
);

function commentOf(text: string): string {
  return `{${text
    .replace(/^;|[{}]/g, '')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()}}`;
}

class Drafter {
  readonly draft: Draft = { tags: new Map(), moves: [], notes: new Map() };
  private depth = 0;
  private hasMovetext = false;

  constructor(private readonly tokens: Tokens) {}

  /** A title, or other words between games. */
  get isProse(): boolean {
    const { tags, moves, flaw } = this.draft;
    return tags.size === 0 && flaw?.code !== 'too_deep' && flaw?.code !== 'broken_tag' && moves.length === 0;
  }

  /** Whether this token opens the next game. */
  endsBefore(token: Token): boolean {
    const { terminator, tags } = this.draft;
    const { lineBreaks } = this.tokens;
    if (terminator !== undefined) return token.type !== 'comment' || lineBreaks > 0;
    // A position with no moves, and nothing but a blank line to close it.
    if (token.type === 'tag' && tagName(token.name) === 'Event' && tags.has('FEN') && lineBreaks > 1) return true;
    if (token.type === 'tag') return this.hasMovetext || tags.has(tagName(token.name));
    return token.type === 'brokenTag' && this.hasMovetext && /^\[\w+\s*"/.test(token.text);
  }

  take(token: Token): void {
    const { type, text } = token;
    if (type === 'tag') return void this.draft.tags.set(tagName(token.name), text);
    if (type === 'brokenTag' && this.isProse && /^\[[^"]*\]\s*$/.test(text)) return;
    if (type === 'brokenTag') return this.spoil('broken_tag', text);
    if (type === 'word' && this.isProse && !this.tokens.isBeforeMoves) return this.tokens.skipLine();
    if (type === 'comment') return this.note(commentOf(text));
    this.hasMovetext = true;
    if (type === 'openComment') this.spoil('open_comment', text);
    else if (type === 'mark') this.note(text);
    // Words that were left without their braces, as in "White resigns". With a digit, they may be a broken move.
    else if (type === 'word' && (!/\d/.test(text) || this.tokens.isInHeading)) this.noteWord(text);
    else if (type === 'result' && (this.depth === 0 || this.tokens.isBeforeFirstMove)) this.draft.terminator = text;
    else if (type === 'open' || this.depth > 0) this.takeInVariation(token);
    else if (type === 'word' || type === 'close') this.spoil('unreadable', text);
    else if (type === 'move' && !this.draft.flaw) this.draft.moves.push(text);
  }

  finish(): Draft {
    if (this.depth > 0) this.spoil('open_variation', '(');
    return this.draft;
  }

  private takeInVariation({ type, text }: Token): void {
    if (type === 'close') this.depth--;
    if (type === 'open' && ++this.depth > MAX_NESTING) {
      this.spoil('too_deep', text);
      return this.tokens.skipToTags();
    }
    if (type === 'word' || type === 'result') this.noteWord(text);
    else if (type === 'move') this.note(squaresIn(text).join(/[-–—]/.test(text) ? '-' : 'x'));
    else this.note(text.replace(' ', '').replace('…', '...'));
  }

  private noteWord(word: string): void {
    const notes = this.draft.notes.get(this.draft.moves.length);
    const last = notes?.at(-1);
    const joins = !this.draft.flaw && last?.startsWith('{') && last.length < LONGEST_JOINED;
    this.note(commentOf(joins ? `${notes?.pop()} ${word}` : word));
  }

  private note(text: string): void {
    const { notes, moves, flaw } = this.draft;
    if (flaw) return;
    if (!notes.has(moves.length)) notes.set(moves.length, []);
    notes.get(moves.length)?.push(text);
  }

  private spoil(code: Flaw['code'], text: string): void {
    this.draft.flaw ??= { code, details: { text: quoted(text), most: MAX_NESTING } };
  }
}

function tagName(written: string): string {
  return KNOWN_TAGS.get(written.toLowerCase()) ?? written.charAt(0).toUpperCase() + written.slice(1);
}

/** Short and printable, for a message. */
export function quoted(text: string): string {
  return text.slice(0, QUOTED_LENGTH).replace(/\p{C}/gu, '?');
}

export function squaresIn(move: string): Square[] {
  return move.match(/\d+/g)?.map(Number) ?? [];
}

export function* draftsIn(text: string): Generator<Draft> {
  const tokens = new Tokens(text);
  let drafter = new Drafter(tokens);
  for (let token = tokens.next(); token; token = tokens.next()) {
    if (drafter.endsBefore(token)) {
      if (!drafter.isProse) yield drafter.finish();
      drafter = new Drafter(tokens);
    }
    drafter.take(token);
  }
  if (!drafter.isProse) yield drafter.finish();
}
