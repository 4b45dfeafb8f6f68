export type Token =
  | { readonly type: 'tag'; readonly name: string; readonly text: string }
  | {
      readonly type: Exclude<keyof typeof PATTERNS, 'blank' | 'tag' | 'looseTag'> | 'openComment';
      readonly text: string;
    };

/** A word processor puts any of these for a hyphen. */
const DASH = '[-‐-―−]';
const SQUARE = String.raw`(?:\d{1,2}|[a-h][1-8])`;
/** It may also break a line in the middle of a move. The last `х` is Cyrillic. */
const STEP = String.raw`\s{0,3}(?:${DASH}|[xX×:х])\s{0,3}${SQUARE}`;
const TO = ` ?${DASH} ?`;

/** Tried in this order. None can backtrack further than it then consumes, which keeps reading linear. */
const PATTERNS = {
  // Not a Unicode pattern, which would run out of stack on a long run.
  blank: /[\s,]+|[^ -~\xa0-\uffff]|[\xad\u200b\u200e\u200f\u2060]|(?<=^|[\r\n\ufeff])%.*/y,
  number: /\d{1,7} ?[.…]+|[.…]+/y,
  result: new RegExp(String.raw`(?:1/2${TO}1/2|½${TO}½|[012]${TO}0|0${TO}[12]|1${DASH}1|\*)(?![\dx])`, 'y'),
  // A star straight after a move says that it was the only good one.
  move: new RegExp(String.raw`(?:${SQUARE}(?:${STEP}){1,18}|(?:[a-h][1-8]){2})(?![\d/])\*?`, 'y'),
  mark: /[!?]+|\([!?]{1,20}\)|\$\d+/y,
  open: /\(/y,
  close: /\)/y,
  setup: /\/(?:FEN ?)?"?[BW?]:[BW][^/]{0,500}\//y,
  tag: /\[\s{0,9}(\w+)\s{0,99}"((?:[^"\\\r\n]|\\.|\r?\n(?![\r\n[])){0,5000})"\s{0,9}\]/y,
  // With quotes in its value that nobody escaped, curled by a word processor and perhaps lost since, or left open.
  looseTag: /\[[^\S\r\n]*(\w+)[^\S\r\n]*["“”„«\ufffd](.*?)(?:["“”»\ufffd][^\S\r\n]*\]|\](?=[\r\n]|$))/y,
  brokenTag: /\[.*/y,
  // Before a closing bracket, "%" is a word of a variation.
  comment: /\{[^{}]*\}|;.*|%[^\r\n)]{0,200}(?=[\r\n]|$)/y,
  word: /[^\s{][^\s(){[]*/y,
};

const TYPES = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const TAG_LINE = /^[ \t\ufeff]*\[\w+[ \t]*"/gm;
const COMMENT_END = new RegExp(`\\}|${TAG_LINE.source}`, 'gm');
const LINE_END = /$/gm;

const TWO_MOVES = new RegExp(String.raw`\b${SQUARE}${STEP} {1,3}(\d{1,3}\. ?)?${SQUARE}${STEP}\b`);
const ANY_MOVE = new RegExp(String.raw`\d(?:${DASH}|x)[a-h]?\d`);
export const OPENING_MOVE = new RegExp(String.raw`^\s*(?:(?:0?9|1[0-2])${TO}1[3-6]|[aceg]3${DASH}?[bdfh]4)`);
const GAME_END = /\s*(?:$|\[|1 ?\.(?! ?\.))/y;
const FIRST_MOVE_NUMBER = /\s*1 ?\./y;
const MAX_HEADING_LENGTH = 200;

export class Tokens {
  /** Between the last token and the one before it. */
  lineBreaks = 0;
  private at = 0;

  constructor(private readonly text: string) {}

  next(): Token | undefined {
    this.lineBreaks = 0;
    while (this.at < this.text.length) {
      const token = this.read();
      if (token) return token;
    }
    return undefined;
  }

  /** Whether the last token stands in a line of words that has no moves. */
  get isInHeading(): boolean {
    const before =
      this.text
        .slice(Math.max(0, this.at - MAX_HEADING_LENGTH), this.at)
        .split(/[\r\n]/)
        .at(-1) ?? '';
    return /^\s*\p{L}{2}/u.test(before) && !ANY_MOVE.test(before + this.restOfLine);
  }

  get isBeforeMoves(): boolean {
    return TWO_MOVES.test(this.restOfLine);
  }

  get isBeforeFirstMove(): boolean {
    return this.isBefore(FIRST_MOVE_NUMBER);
  }

  /** Whether an opening move comes next, and no move number that would show it to be a later one. */
  get isBeforeOpening(): boolean {
    const ahead = this.text.slice(this.at, this.at + MAX_HEADING_LENGTH);
    return OPENING_MOVE.test(ahead) && Number(/\s(\d+) ?\./.exec(ahead)?.[1] ?? 1) <= 2;
  }

  get isAtEndOfGame(): boolean {
    return this.isBefore(GAME_END);
  }

  private isBefore(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private get restOfLine(): string {
    return this.text
      .slice(this.at, this.at + MAX_HEADING_LENGTH)
      .split(/[\r\n]/, 1)
      .join();
  }

  skipLine(): void {
    this.skipTo(LINE_END);
  }

  skipToTags(): void {
    this.skipTo(TAG_LINE);
  }

  private skipTo(pattern: RegExp): void {
    pattern.lastIndex = this.at;
    this.at = pattern.exec(this.text)?.index ?? this.text.length;
  }

  private read(): Token | null {
    for (const type of TYPES) {
      PATTERNS[type].lastIndex = this.at;
      const match = PATTERNS[type].exec(this.text);
      if (!match) continue;
      const [text, name = '', value = ''] = match;
      this.at += text.length;
      if (type === 'tag' || type === 'looseTag')
        return { type: 'tag', name, text: value.replace(/\\(["\\])/g, '$1').replace(/ ?\r?\n/g, ' ') };
      if (type !== 'blank') return { type, text };
      this.lineBreaks += text.split(/\r?\n|\r/, 3).length - 1;
      return null;
    }
    return this.readOddComment();
  }

  /** One that holds another "{", or was never closed. It must not swallow the games that follow. */
  private readOddComment(): Token {
    const start = this.at;
    this.skipTo(COMMENT_END);
    if (this.text[this.at] !== '}') return { type: 'openComment', text: '{' };
    return { type: 'comment', text: this.text.slice(start, ++this.at) };
  }
}
