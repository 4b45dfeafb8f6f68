import type { ReactNode } from 'react';
import type { Level } from '@/lib/battleship/limits';
import type { NewGame } from '../_browser/new-game';

/** A game's own share of the form. */
export interface GamePart {
  readonly fields: ReactNode;
  /** Stays in view, above the button. */
  readonly verdict?: ReactNode;
  readonly isRefused: boolean;
  /** Called once, as the game is asked for. */
  readonly request: (level: Level | undefined) => NewGame;
}
