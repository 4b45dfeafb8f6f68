import type { Level } from '../bot';
import type { GameKind } from '../games';
import type { Overview } from '../protocol/room';
import { bySeat, type BySeat } from '../seat';

/** As much of a game as a link to it tells. */
export type Preview = Pick<Overview, 'kind' | 'stage' | 'seats'>;

type Translate = (
  key: `levels.${Level}` | `games.${GameKind}.${'invitation' | 'match'}`,
  names?: BySeat<string>,
) => string;

/** For a browser's tab, and for the preview of a link. */
export function titleOf(t: Translate, { kind, stage, seats }: Preview): string {
  const names = bySeat((seat) =>
    seats[seat]?.computer ? t(`levels.${seats[seat].computer as Level}`) : (seats[seat]?.name ?? ''),
  );
  return t(`games.${kind}.${stage === 'waiting' ? 'invitation' : 'match'}`, names);
}
