import type { SearchContext } from './budget';
import type { GameTypes, GameView } from './game';

/** Works out what can be said of some steps of a finished game: from `from`, up to but not including `to`. */
export interface Reviewer<T extends GameTypes = GameTypes, Finding = unknown> {
  findings(view: GameView<T>, steps: Steps, context: SearchContext): Finding[];
}

export interface Steps {
  readonly from: number;
  readonly to: number;
}

/** Raise this when findings change shape or meaning. Older reviews are then worked out again. */
export const REVIEW_VERSION = 1;
