import { battleship } from './battleship/game';
import { checkers } from './checkers/game';
import type { Game, GameTypes } from './game';
import { type RefusalStatuses, SHARED_REFUSALS } from './refusal';
import { ROOM_ENDINGS } from './room/stages';

/** The one list of games in lib/. The first is the default. */
const LIST = { battleship, checkers };

export type GameKind = keyof typeof LIST;
export const GAME_KINDS = Object.keys(LIST) as [GameKind, ...GameKind[]];

type GameEnding = (typeof LIST)[GameKind]['endings'][number];
export type AnyGame = Game<GameTypes & { ending: GameEnding }>;
export const GAMES: Readonly<Record<GameKind, AnyGame>> = LIST;

/** Every way in which a game can end. Each has a sentence under `notice` in the messages. */
export const ENDINGS = [...Object.values(GAMES).flatMap(({ endings }) => endings), 'draw', ...ROOM_ENDINGS] as const;
export type Ending = (typeof ENDINGS)[number];

/** The HTTP status of every refusal. */
export const REFUSAL_STATUS = Object.values(GAMES).reduce(
  (statuses, { refusals }) => ({ ...statuses, ...refusals }),
  SHARED_REFUSALS,
) as Required<RefusalStatuses>;

export const POOLS = Object.values(GAMES).flatMap(({ pools }) => pools);
