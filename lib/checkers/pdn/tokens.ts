export type Token =
  | { readonly type: 'tag'; readonly name: string; readonly text: string }
  | {
      readonly type: Exclude<keyof typeof PATTERNS, 'blank' | 'tag' | 'looseTag'> | 'openComment';
      readonly text: string;
    };

/** Tried in this order. None can backtrack further than it then consumes, which keeps reading linear. */
const PATTERNS = {
  // Not a Unicode pattern, which would run out of stack on a long run.
  blank: /[\s,]+|[^ -~\xa0-\uffff]|(?<=^|[\r\n\ufeff])%.*/y,
  number: /\d{1,7} ?[.…]+|[.…]+/y,
  result: /(?:1\/2 ?[-–—] ?1\/2|½ ?[-–—] ?½|[012] ?[-–—] ?0|0 ?[-–—] ?[12]|1-1|\*)(?![\dx])/y,
  // A star straight after a move says that it was the only good one.
  move: /\d{1,2}(?: ?[-–—xX×:] ?\d{1,2}){1,12}(?![\d/])\*?/y,
  mark: /[!?]+|\([!?]{1,4}\)|\$\d+/y,
  open: /\(/y,
  close: /\)/y,
  tag: /\[[ \t]*(\w+)[ \t]*"((?:[^"\\\r\n]|\\.){0,5000})"[ \t]*\]/y,
  // With quotes in its value that nobody escaped, or curled by a word processor.
  looseTag: /\[[ \t]*(\w+)[ \t]*["“](.*?)["”][ \t]*\]/y,
  brokenTag: /\[.*/y,
  comment: /\{[^{}]*\}|;.*/y,
  word: /[^\s{][^\s(){[]*/y,
};

const TYPES = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const TAG_LINE = /^[ \t\ufeff]*\[\w+[ \t]*"/gm;
const COMMENT_END = new RegExp(`\\}|${TAG_LINE.source}`, 'gm');
const LINE_END = /$/gm;

const TWO_MOVES = /\b\d{1,2}[-x]\d{1,2} {1,3}(\d{1,3}\. ?)?\d{1,2}[-x]\d{1,2}\b/;
const FIRST_MOVE_NUMBER = /\s*1 ?\./y;
const LONGEST_HEADING = 200;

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
        .slice(Math.max(0, this.at - LONGEST_HEADING), this.at)
        .split(/[\r\n]/)
        .at(-1) ?? '';
    return /^\s*\p{L}{2}/u.test(before) && !/\d[-x]\d/.test(before + this.restOfLine);
  }

  get isBeforeMoves(): boolean {
    return TWO_MOVES.test(this.restOfLine);
  }

  get isBeforeFirstMove(): boolean {
    FIRST_MOVE_NUMBER.lastIndex = this.at;
    return FIRST_MOVE_NUMBER.test(this.text);
  }

  private get restOfLine(): string {
    return this.text
      .slice(this.at, this.at + LONGEST_HEADING)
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
      if (type === 'tag' || type === 'looseTag') return { type: 'tag', name, text: value.replace(/\\(["\\])/g, '$1') };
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
