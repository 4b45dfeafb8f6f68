const SECOND = 1_000;
const MINUTE = 60 * SECOND;
export const DAY_MS = 24 * 60 * MINUTE;

/** Seconds a round; 0 is no timer. */
export const TIMERS = [0, 15, 30, 60, 120] as const;
export type Timer = (typeof TIMERS)[number];
/** For public games made on the pages. */
export const USUAL_TIMER: Timer = 60;

/** In seconds. */
export const CLOCK_LIMITS = { initial: { min: 10, max: 10_800 }, increment: { min: 0, max: 180 } } as const;
/** Days a move. */
export const DAYS = [1, 2, 3, 5, 7, 14] as const;
export type Days = (typeof DAYS)[number];
/** For invitations made on the pages. */
export const USUAL_DAYS: Days = 3;

/** In a public game with a clock. */
export const FIRST_MOVE_MS = MINUTE;
/** In a timed game, from when both seats are taken. */
export const PREPARING_MS = 5 * MINUTE;
/** Running out of time this often in a row loses. */
export const TIMEOUTS_TO_LOSE = 3;

/** In a tournament: to place, to make a first move, or to come back to a move that is owed. */
export const ABSENCE_MS = MINUTE;

export const CLAIM_AWAY_MS = MINUTE;
export const CLAIM_IDLE_MS = 10 * MINUTE;
export const UNBEGUN_IDLE_MS = DAY_MS;
/** For the empty seat of a game with a clock or days. */
export const INVITATION_MS = 7 * DAY_MS;
export const BEGUN_IDLE_MS = 7 * DAY_MS;
/** For a fleet that a player has shared. */
export const SHARED_SECRET_MS = 14 * DAY_MS;
export const HANDOFF_MS = 10 * MINUTE;

export const MAX_GUESTS = 200;
/** For the two players together, and as many again for the guests. */
export const MAX_MESSAGES = 1_000;
export const MAX_OFFERS = 20;
/** Of a seat's set-up or the greeting. Without a limit, one game's log could be grown until it is slow to load. */
export const MAX_REVISIONS = 500;
export const MAX_HANDOFFS = 50;
/** Further tokens for the two seats together. */
export const MAX_TOKENS = 200;
/** Past this many lines of chat, comings and goings are no longer noted. */
export const MAX_NOTED_LINES = 5_000;
