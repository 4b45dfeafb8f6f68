import type { GameKind } from '@/lib/games';
import { battleshipUi } from './_battleship';
import { checkersUi } from './_checkers';
import type { GameUi, PageParts } from './game-ui';

/** The one list of games in app/. The first is the default. */
const LIST = { battleship: battleshipUi, checkers: checkersUi } satisfies Record<GameKind, unknown>;

export const KINDS = Object.keys(LIST) as GameKind[];

/** The server sends each kind's views with that kind, which is more than the types can follow. */
export function uiOf(kind: GameKind): GameUi {
  return LIST[kind] as GameUi;
}

export type LoadedParts<Page extends keyof PageParts> = (PageParts[Page] & { readonly kind: GameKind })[];

/** Each game's share of one page, for the games that have one. */
export async function loadParts<Page extends keyof PageParts>(page: Page): Promise<LoadedParts<Page>> {
  const parts = await Promise.all(KINDS.map(async (kind) => ({ kind, part: await uiOf(kind).parts[page]?.() })));
  return parts.flatMap(({ kind, part }) => (part ? [{ ...part, kind }] : []));
}
