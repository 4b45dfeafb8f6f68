import { DAY_MS } from '../room/limits';

export const FORMATS = ['arena', 'swiss', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_ENTRANTS: Readonly<Record<Format, number>> = { arena: 1_000, swiss: 256, knockout: 256 };
export const MAX_MINUTES = 360;
export const MAX_ROUNDS = 20;
/** An arena ends when it has had this many. */
export const MAX_GAMES = 20_000;
/** Of unfinished tournaments that one player has a part in. */
export const MAX_TOURNAMENTS = 20;
/** Past this many entries in its log, a tournament takes no more requests, but is played to its end. */
export const MAX_ENTRIES = 100_000;
export const MAX_TITLE_LENGTH = 60;
export const CODE_LENGTH = 6;

/** How far ahead a start can be set, and how long a tournament waits for its organiser. */
export const MAX_WAIT_MS = 14 * DAY_MS;
/** How long a set start waits for a second player. */
export const LATE_START_MS = 10 * 60_000;
/** How long a Swiss that cannot go on without them waits for people who have missed a game. */
export const COME_BACK_MS = 3 * 60_000;
/** Between two games, for a person to see how the first one ended. */
export const BREAK_MS = 7_000;
export const BOTS_BREAK_MS = 1_000;
/** In an arena, two who have just met wait this long for someone else to come free. */
export const REPEAT_AFTER_MS = 20_000;
/** No person is given a game this near an arena's end. */
export const LAST_CALL_MS = 20_000;
/** In a knockout, after which the higher seed goes on. */
export const MAX_DRAWS = 3;
export const PODIUM = 3;
