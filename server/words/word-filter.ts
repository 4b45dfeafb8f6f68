import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LinkifyIt } from 'linkify-it';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { messageOf, StartupError } from '../runtime/errors';

const MASK = '***';

/** The library finds a word inside any other, as in "Dickson". Only these count there, and only if spelled out. */
const ABUSIVE_ANYWHERE = new Set(['fuck', 'cunt', 'nigger', 'bitch', 'whore', 'blowjob', 'gangbang']);
/** What may stand around any of the others. */
const BEFORE = /^(bull|dip|horse|dumb|jack|fat|big|mother)?$/i;
const AFTER = /^(e?s|ed|ers?|ing|in|t?y|ty|ard|o|(hub|star|head|hole|face|hat|wipe|sucker|bag|g?ot)s?)?$/i;
/** Names, or plain words of this site's other languages, that the library takes for abuse. */
const INNOCENT = [
  'Dick',
  'Dyke',
  'Fu',
  'Bich',
  'Phuc',
  'Abbos',
  'Semen',
  'Negro',
  'negro',
  'Cocker',
  'Dicker',
  'Dicky',
  'Kike',
];
/** A word ends where its letters do, or where a capital follows a small letter. */
const [WORD_START, WORD_END] = [/(\p{Lu}?[\p{Ll}\p{M}]*|\p{Lu}+)$/u, /^([\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll}))?/u];
/** As in "J.Kim", "Dr.No" or "Anna.Green", which would otherwise be addresses. */
const NAME_WITH_A_DOT =
  /^((\p{L}|Mrs?|Ms|Dr|St)\.\p{Lu}\p{Ll}+|\p{L}+\.(Kim|(?!Info|Site|Shop|Club|Online)\p{Lu}\p{Ll}{3,}))$/u;

// It is JSON, which Node 20 imports only with a warning.
const require = createRequire(import.meta.url);
const tlds = require('tlds') as readonly string[];

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const links = new LinkifyIt({ fuzzyLink: true, fuzzyIP: true }).tlds([...tlds, 'onion', 'example', 'test']);

/** From one index up to another. */
type Span = readonly [from: number, to: number];

function linksIn(text: string): Span[] {
  const found = links.match(text) ?? [];
  return found.filter(({ raw }) => !NAME_WITH_A_DOT.test(raw)).map(({ index, lastIndex }) => [index, lastIndex]);
}

function abuseIn(text: string): Span[] {
  return matcher.getAllMatches(text).flatMap((match): Span[] => {
    const [from, to] = [match.startIndex, match.endIndex + 1];
    const found = text.slice(from, to);
    const isCapitalised = /^\p{Lu}\p{Ll}/u.test(found);
    const before = isCapitalised ? '' : (WORD_START.exec(text.slice(0, from))?.[0] ?? '');
    const after = WORD_END.exec(text.slice(to))?.[0] ?? '';
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const isSpelledOut = found.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().includes(word);
    // The library reads letters of other alphabets as the Latin ones that they look like.
    const isLatin = isSpelledOut || !/(?![a-z])\p{L}/iu.test(found);
    const isAbuse =
      (isSpelledOut && ABUSIVE_ANYWHERE.has(word)) || (isLatin && BEFORE.test(before) && AFTER.test(after));
    return isAbuse ? [[from - before.length, to + after.length]] : [];
  });
}

/** The host's own words. A star at either end stands for any letters. */
function patternFor(words: readonly string[]): RegExp | null {
  const patterns = words.map((word) =>
    word
      .replace(/[$()+.?[\\\]^{|}/]/g, '\\$&')
      .replace(/\s+/g, '\\s+')
      .replace(/\*+/g, '\\p{L}*'),
  );
  return patterns.length > 0 ? new RegExp(`(?<!\\p{L})(${patterns.join('|')})(?!\\p{L})`, 'giu') : null;
}

/** Masks abuse and links. */
export class WordFilter {
  private readonly added: RegExp | null;
  private readonly allowed: ReadonlySet<string>;

  /** `list` has a word on each line. One that begins with "!" is never masked, and a line that begins with "#" is a comment. */
  constructor(list = '') {
    const lines = list
      .normalize('NFC')
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith('#'));
    this.added = patternFor(lines.filter((line) => !line.startsWith('!')));
    this.allowed = new Set(lines.flatMap((line) => (line.startsWith('!') ? line.slice(1).trim().toLowerCase() : [])));
  }

  mask(given: string): string {
    const text = given.normalize('NFC');
    const added = [...(this.added ? text.matchAll(this.added) : [])].map(({ index, 0: word }): Span => [
      index,
      index + word.length,
    ]);
    const spans = [
      ...linksIn(text),
      ...abuseIn(text).filter((span) => !INNOCENT.includes(text.slice(...span))),
      ...added,
    ]
      .filter((span) => !this.allowed.has(text.slice(...span).toLowerCase()))
      .sort(([a], [b]) => a - b);
    if (spans.length === 0) return given;
    let [masked, end] = ['', 0];
    for (const [from, to] of spans) {
      if (from >= end) masked += text.slice(end, from) + MASK;
      end = Math.max(end, to);
    }
    return masked + text.slice(end);
  }
}

export function loadWordFilter(file: string | undefined): WordFilter {
  try {
    const list = file && new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    if (list?.includes('\0')) throw new Error('it is not UTF-8');
    return new WordFilter(list);
  } catch (error) {
    throw new StartupError(`cannot read WORDS_FILE ${file}, which must be text in UTF-8: ${messageOf(error)}`);
  }
}
