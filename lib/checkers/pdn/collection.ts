import { readGames } from './read';
import { type BadGame, type GameRecord, type PdnResult, tagIn, type Warning } from './record';
import { writeGame } from './write';

/** The longest games on record have a few hundred. A page that listed many more would crawl. */
export const MAX_OPENED_PLIES = 2_000;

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

/** The games of one file. Each is kept as text, which takes a small part of the memory that its positions would. */
export class Collection {
  private readonly games: { heading: GameHeading; words: string; text: string }[] = [];

  get size(): number {
    return this.games.length;
  }

  get counts(): Record<'games' | 'bad' | 'warned', number> {
    const bad = this.games.filter(({ heading }) => heading.fault).length;
    return { games: this.size, bad, warned: this.games.filter(({ heading }) => heading.warnings?.length).length };
  }

  add(game: GameRecord | BadGame): void {
    const { tags } = game;
    const [black, white] = [tagIn(tags, 'Black'), tagIn(tags, 'White')];
    const occasion = [tagIn(tags, 'Event'), tagIn(tags, 'Date')].filter(Boolean).join(' · ');
    const about = { number: this.size + 1, black, white, occasion };
    const words = plain(`${about.number} ${black} ${white} ${occasion}`);
    if ('cause' in game) {
      const fault = { ply: game.ply, cause: game.cause, ...(game.move && { move: game.move }) };
      this.games.push({ heading: { ...about, result: '*', plies: 0, fault }, words, text: '' });
    } else if (game.line.moves.length > MAX_OPENED_PLIES) {
      this.add({ tags, ply: MAX_OPENED_PLIES + 1, cause: { code: 'too_long', details: { most: MAX_OPENED_PLIES } } });
    } else {
      this.games.push({
        heading: { ...about, result: game.result, plies: game.line.moves.length, warnings: game.warnings },
        words,
        text: writeGame(game),
      });
    }
  }

  find({ words, onlyBad, most }: GameFilter): { found: number; headings: GameHeading[] } {
    const wanted = plain(words).split(/\s+/);
    const games = this.games.filter(
      (game) =>
        (!onlyBad || game.heading.fault || game.heading.warnings?.length) &&
        wanted.every((word) => game.words.includes(word)),
    );
    return { found: games.length, headings: games.slice(0, most).map(({ heading }) => heading) };
  }

  /** Undefined for a bad game. */
  open(number: number): GameRecord | undefined {
    const kept = this.games[number - 1];
    const [game] = readGames(kept?.text ?? '');
    return game && 'line' in game ? { ...game, warnings: kept?.heading.warnings ?? [] } : undefined;
  }
}
