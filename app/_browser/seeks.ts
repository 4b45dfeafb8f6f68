import * as v from 'valibot';
import { persisted } from './persisted';
import { newToken } from './seats';

// The games in which this tab waits for an opponent, whatever page it shows: a quick match, and challenges.

const MOST_SEEKS = 5;

export const clockSchema = v.object({ initial: v.number(), increment: v.number() });
const wishSchema = v.object({
  rules: v.optional(v.string()),
  timer: v.number(),
  clock: v.nullish(clockSchema),
  ranked: v.boolean(),
});
export type Wish = v.InferOutput<typeof wishSchema>;

const seekSchema = v.object({
  game: v.string(),
  session: v.string(),
  /** What quick match is asked for. A challenge has none. */
  wish: v.optional(wishSchema),
  /** The token to ask again with. It is kept, as a request may win a seat though its reply never comes. */
  next: v.string(),
  /** The open game that this one has taken the place of. */
  replaces: v.optional(v.string()),
  isFound: v.optional(v.boolean()),
});
export type Seek = v.InferOutput<typeof seekSchema>;

const seeks = persisted(
  'seeks',
  'tab',
  v.looseObject({
    list: v.fallback(v.array(seekSchema), []),
    /** The last time that quick match moved this tab out of a game that it hosted, and that game's rules. */
    move: v.fallback(v.nullable(v.object({ from: v.string(), to: v.string(), rules: v.string() })), null),
  }),
);

export function noteMove(from: string, to: string, rules: string): void {
  seeks.update(() => ({ move: { from, to, rules } }));
}

/** The game with the same rules that this tab hosted until quick match moved it to this one. */
export function useGameLeftFor({ game, rules }: { game: string; rules: string }): string | undefined {
  const { move } = seeks.use();
  return move?.to === game && move.rules === rules ? move.from : undefined;
}

export function useSeeks(): readonly Seek[] {
  return seeks.use().list;
}

export function currentSeeks(): readonly Seek[] {
  return seeks.get().list;
}

export function addSeek(seek: Omit<Seek, 'next'>): void {
  seeks.update(({ list }) => ({
    list: [
      { ...seek, next: newToken() },
      ...list.filter(({ game }) => game !== seek.game && game !== seek.replaces),
    ].slice(0, MOST_SEEKS),
  }));
}

export function markFound(game: string, isFound: boolean): void {
  seeks.update(({ list }) => ({ list: list.map((seek) => (seek.game === game ? { ...seek, isFound } : seek)) }));
}

export function dropSeek(game: string): void {
  seeks.update(({ list }) => ({ list: list.filter((seek) => seek.game !== game) }));
}
