import { distinctMoves, type LegalMove } from '../moves';
import type { Position } from '../position';
import { VARIANT_IDS, type VariantId } from '../variants';
import { readGames } from './read';
import { type BadGame, type GameRecord, type PdnResult, resultIn, tagIn, type Warning } from './record';
import { writeGame } from './write';

/** The longest games on record have a few hundred. A page that listed many more would crawl. */
export const MAX_OPENED_PLIES = 2_000;

/** Of one game with all its notes. The analysis board lays out every word, and keeps the text in the tab's storage. */
const MAX_OPENED_CHARACTERS = 300_000;

/** One game of a collection, as a list shows it. */
export interface GameHeading {
  /** From 1. */
  readonly number: number;
  readonly black: string;
  readonly white: string;
  /** The event and the date. */
  readonly occasion: string;
  readonly result: PdnResult;
  readonly plies: number;
  readonly variant?: VariantId;
  readonly fault?: Omit<BadGame, 'tags'>;
  readonly warnings?: readonly Warning[] | undefined;
}

export interface GameFilter {
  readonly words: string;
  /** Only games with a fault or a warning. */
  readonly onlyBad: boolean;
  readonly most: number;
}

/** Without case or accents. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Between two names, and no part of either. */
const AGAINST = /^([-‐-―−]|vs?\.?|versus|against|x|×|contra|против)$/;

/** How the games that reached a position went on with one move. */
export interface Continuation {
  readonly move: LegalMove;
  readonly games: number;
  readonly results: Readonly<Record<PdnResult, number>>;
}

/** 52 bits, so that among millions of positions no two are likely to share one. */
function hashOf({ black, white, kings, turn, variant }: Position): number {
  const mixed = (seed: number): number =>
    [black, white, kings].reduce(
      (hash, board) => {
        const product = Math.imul(hash ^ board, 0x9e3779b1);
        return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
      },
      seed + 2 * VARIANT_IDS.indexOf(variant) + Number(turn === 'black'),
    );
  return (mixed(0x1234_5670) >>> 0) * 2 ** 20 + (mixed(0x7654_3210) >>> 12);
}

interface KeptGame {
  readonly heading: GameHeading;
  readonly words: string;
  readonly text: string;
  /** The hash of each position of its main line. */
  readonly positions: readonly number[];
}

/** The games of one file. Each is kept as text, which takes a small part of the memory that its positions would. */
export class Collection {
  private readonly games: KeptGame[] = [];

  get size(): number {
    return this.games.length;
  }

  get counts(): Record<'games' | 'bad' | 'warned', number> {
    const bad = this.games.filter(({ heading }) => heading.fault).length;
    return { games: this.size, bad, warned: this.games.filter(({ heading }) => heading.warnings?.length).length };
  }

  /** The rules by which most of its games could be read, if those are not the ones that they were read by. */
  get suggestion(): VariantId | undefined {
    const count = (variant: VariantId): number =>
      this.games.filter(({ heading }) => heading.fault?.suggestion === variant).length;
    return VARIANT_IDS.find((variant) => count(variant) > this.size / 2);
  }

  add(game: GameRecord | BadGame): void {
    const { tags } = game;
    const [black, white] = [tagIn(tags, 'Black'), tagIn(tags, 'White')];
    const occasion = [tagIn(tags, 'Event'), tagIn(tags, 'Date')].filter(Boolean).join(' · ');
    const about = { number: this.size + 1, black, white, occasion };
    const words = plain(`${about.number} ${black} ${white} ${occasion}`);
    const text = 'cause' in game ? '' : writeGame(game);
    if ('cause' in game) {
      const { ply, cause, move, suggestion } = game;
      const fault = { ply, cause, ...(move && { move }), ...(suggestion && { suggestion }) };
      this.games.push({ heading: { ...about, result: '*', plies: 0, fault }, words, text, positions: [] });
    } else if (game.line.moves.length > MAX_OPENED_PLIES) {
      this.add({ tags, ply: MAX_OPENED_PLIES + 1, cause: { code: 'too_long', details: { most: MAX_OPENED_PLIES } } });
    } else if (text.length > MAX_OPENED_CHARACTERS) {
      this.add({ tags, ply: 0, cause: { code: 'too_wordy', details: { most: MAX_OPENED_CHARACTERS } } });
    } else {
      this.games.push({
        heading: {
          ...about,
          result: game.result,
          plies: game.line.moves.length,
          variant: game.line.start.variant,
          warnings: game.warnings,
        },
        words,
        text,
        positions: [game.line.start, ...game.line.moves.map(({ after }) => after)].map(hashOf),
      });
    }
  }

  find({ words, onlyBad, most }: GameFilter): { found: number; headings: GameHeading[] } {
    const terms = plain(words)
      .split(/\s+/)
      .filter((term) => !AGAINST.test(term));
    const isResult = (term: string): boolean => /^[\d½*]/.test(term) && resultIn(term) !== undefined;
    const results = terms.filter(isResult).map(resultIn);
    const wanted = terms.filter((term) => !isResult(term)).flatMap((term) => term.split(/(?<=\p{L})[-‐-―−](?=\p{L})/u));
    const games = this.games.filter(
      (game) =>
        (!onlyBad || game.heading.fault || game.heading.warnings?.length) &&
        results.every((result) => result === game.heading.result) &&
        wanted.every((word) => game.words.includes(word)),
    );
    return { found: games.length, headings: games.slice(0, most).map(({ heading }) => heading) };
  }

  /** The commonest first. A game counts once, with its first visit to the position. */
  continuationsFrom(position: Position): Continuation[] {
    const none = { '1-0': 0, '1/2-1/2': 0, '0-1': 0, '0-0': 0, '*': 0 };
    const byHash = new Map(
      distinctMoves(position).map((move) => [hashOf(move.after), { move, games: 0, results: { ...none } }]),
    );
    const hash = hashOf(position);
    for (const { positions, heading } of this.games) {
      const ply = positions.indexOf(hash);
      const continuation = ply >= 0 && byHash.get(positions[ply + 1] ?? -1);
      if (!continuation) continue;
      continuation.games++;
      continuation.results[heading.result]++;
    }
    return [...byHash.values()].filter(({ games }) => games > 0).sort((a, b) => b.games - a.games);
  }

  /** Undefined for a bad game. */
  open(number: number): GameRecord | undefined {
    const kept = this.games[number - 1];
    const [game] = readGames(kept?.text ?? '');
    return game && 'line' in game ? { ...game, warnings: kept?.heading.warnings ?? [] } : undefined;
  }
}
