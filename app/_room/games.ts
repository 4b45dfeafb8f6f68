import type { ComponentType, ReactNode } from 'react';
import type { GameTypes } from '@/lib/game';
import type { GameKind } from '@/lib/games';
import type { Replay } from '@/lib/protocol/review';
import type { RoomView } from '@/lib/room/view';
import type { Seat } from '@/lib/seat';
import { battleshipScreens } from '../_battleship/screens';
import { checkersScreens } from '../_checkers/screens';

export interface RulesProps<T extends GameTypes = GameTypes> {
  readonly rules: string;
  readonly ruleset: T['ruleset'];
  /** Seconds a round, or 0. */
  readonly timer: number;
  /** Whether the reader could take a seat. */
  readonly isOpen?: boolean;
}

export interface PlayScreenProps<T extends GameTypes = GameTypes> {
  readonly view: RoomView<T>;
  /** The room's own panel, with the invitation and the chat, for the game to make space for. */
  readonly panel: ReactNode;
  /** Once the game is over, the room's buttons for what comes next. */
  readonly afterGame: ReactNode;
}

export interface ReplayScreenProps<T extends GameTypes = GameTypes> {
  readonly replay: Replay<T>;
  /** How many rounds, or plies, are shown. It may be more than there are. */
  readonly step: number;
  /** Whose side the game is seen from. */
  readonly side: Seat;
  readonly onGo: (step: number, side?: Seat) => void;
  /** Who won, and how. */
  readonly outcome: ReactNode;
  /** The room's links: to this step, and onwards. */
  readonly links: ReactNode;
}

/** What a game must provide to be shown in a room. */
export interface Screens<T extends GameTypes = GameTypes> {
  readonly PlayScreen: ComponentType<PlayScreenProps<T>>;
  readonly ReplayScreen: ComponentType<ReplayScreenProps<T>>;
  readonly RulesLine: ComponentType<RulesProps<T>>;
  readonly RulesCard: ComponentType<RulesProps<T>>;
}

const SCREENS = { battleship: battleshipScreens, checkers: checkersScreens } satisfies Record<GameKind, unknown>;

/** The server sends each kind's views with that kind, which is more than the types can follow. */
export function screensOf(kind: GameKind): Screens {
  return SCREENS[kind] as Screens;
}
