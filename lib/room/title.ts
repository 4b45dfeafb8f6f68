import type { Level } from '../levels';
import type { GameKind } from '../games';
import type { OccupantView, Overview } from '../protocol/room';
import { bySeat, type BySeat } from '../seat';

/** As much of a game as a link to it tells. */
export type Preview = Pick<Overview, 'kind' | 'stage' | 'seats'>;

/** In a hunt, these stand where the computer's level would. */
const HUNTED_FLEETS = ['daily', 'shared'] as const;

export function isHuntedFleet(occupant: Partial<Pick<OccupantView, 'computer'>> | null | undefined): boolean {
  return HUNTED_FLEETS.some((one) => one === occupant?.computer);
}

type Translate = (
  key: `levels.${Level}` | 'players.nameless' | `games.${GameKind}.${'invitation' | 'match'}`,
  names?: BySeat<string>,
) => string;

/** The computer's is its level, in the reader's language. Someone who has been erased has none. */
export function nameOf(t: Translate, occupant: Pick<OccupantView, 'name' | 'computer'> | null | undefined): string {
  if (occupant?.name === '') return t('players.nameless');
  return occupant?.computer ? t(`levels.${occupant.computer as Level}`) : (occupant?.name ?? '');
}

/** For a browser's tab, and for the preview of a link. */
export function titleOf(t: Translate, { kind, stage, seats }: Preview): string {
  const names = bySeat((seat) => nameOf(t, seats[seat]));
  if (isHuntedFleet(seats.player)) return names.player;
  return t(`games.${kind}.${stage === 'waiting' ? 'invitation' : 'match'}`, names);
}

/** The size that chat apps show largest. */
export const PICTURE_SIZE = { width: 1_200, height: 630 };

/** The address of a finished game's picture. */
export function picturePathOf(game: string): string {
  return `/api/games/${game}/picture`;
}
