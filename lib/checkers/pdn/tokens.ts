export type Token =
  | { readonly type: 'tag'; readonly name: string; readonly text: string }
  | {
      readonly type: Exclude<keyof typeof PATTERNS, 'blank' | 'tag' | 'looseTag'> | 'openComment';
      readonly text: string;
    };

/** Tried in this order. None can backtrack further than it then consumes, which keeps reading linear. */
const PATTERNS = {
  blank: /[\s,\p{Cc}]+|(?<=^|[\r\n\ufeff])%.*/uy,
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

export class Tokens {
  private at = 0;

  constructor(private readonly text: string) {}

  next(): Token | undefined {
    while (this.at < this.text.length) {
      const token = this.read();
      if (token) return token;
    }
    return undefined;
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
      return type === 'blank' ? null : { type, text };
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
