import type { ZodType } from 'zod';
import type { Level } from './levels';
import type { Random } from './random';
import type { RefusalStatuses, Result } from './refusal';
import type { Seat, Viewer } from './seat';
import type { Tally, TallyQuery } from './tallies';

/** What two players may agree on during play, where their game allows it. */
export const OFFERS_IN_PLAY = ['draw', 'takeback', 'redo'] as const;
export type OfferInPlay = (typeof OFFERS_IN_PLAY)[number];

export interface Outcome<Ending extends string = string> {
  readonly winner: Seat | null;
  readonly ending: Ending | 'draw';
}

export interface Progress<Ending extends string = string> {
  /** 0 until play begins. */
  readonly round: number;
  /** The seats that the game is waiting for. */
  readonly awaiting: readonly Seat[];
  readonly outcome: Outcome<Ending> | null;
}

export interface Decision<Event> {
  /** Empty when the command is fine but changes nothing. */
  readonly events: readonly Event[];
  /** What the sender is told, now and on every resend. */
  readonly answer: string;
}

/** The types that are a game's own. Shared code passes values of them on without looking inside. */
export interface GameTypes {
  ruleset: unknown;
  state: unknown;
  move: unknown;
  event: unknown;
  table: unknown;
  report: object;
  /** The ways to win it by its own rules. */
  ending: string;
}

export interface GameView<T extends GameTypes> {
  readonly ruleset: T['ruleset'];
  /** What stands on the table now, as far as this viewer may know. */
  readonly table: T['table'];
  /** One report for each round played. */
  readonly history: readonly T['report'][];
}

/** What a game must provide to be played in a room. All of it is pure. */
export interface Game<T extends GameTypes = GameTypes> {
  /** What the database holds is read by these, and never by the schemas for requests, which may become stricter. */
  readonly stored: { readonly ruleset: ZodType<T['ruleset']>; readonly event: ZodType<T['event']> };
  /** Every move is checked by this, whether a person, the computer or a timer made it. */
  readonly moveSchema: ZodType<T['move']>;
  readonly endings: readonly T['ending'][];
  readonly refusals: RefusalStatuses;
  /** Settles what the rules leave to chance, as a game is opened. A rematch keeps what was drawn. */
  drawLots?(ruleset: T['ruleset'], random: Random): T['ruleset'];
  /** `rematches`: how many games between these two led up to this one. */
  start(ruleset: T['ruleset'], rematches: number): T['state'];
  decide(state: T['state'], seat: Seat, move: T['move'], random: Random): Result<Decision<T['event']>>;
  apply(state: T['state'], event: T['event']): T['state'];
  /** Both seats are taken now. */
  onSeatsFilled(state: T['state']): T['state'];
  /** Forgets what a seat has done before play began, so that someone else can take it. */
  onSeatVacated(state: T['state'], seat: Seat): T['state'];
  /** The move that is made for a seat that has run out of time. Null where running out loses at once. */
  forcedMove(state: T['state'], seat: Seat, random: Random): T['move'] | null;
  /** Whether the game has come far enough for a seat to lose it by not moving. */
  isForfeitable(state: T['state']): boolean;
  /** What would come of this seat's offer if the other agreed, or why it cannot be made. */
  eventsOfOffer(state: T['state'], by: Seat, what: OfferInPlay): Result<readonly T['event'][]>;
  /** The computer's, weakest first. */
  readonly levels: readonly Level[];
  /** Whether the computer agrees to it. No search may go into this: its bot can still turn a draw down. */
  computerAgrees(state: T['state'], by: Seat, what: OfferInPlay): boolean;
  progress(state: T['state']): Progress<T['ending']>;
  /** The only way in which anything leaves `state`. */
  view(state: T['state'], viewer: Viewer, finished: boolean): GameView<T>;
  /** What a finished game adds to the statistics, given the seats in which people sat. */
  tallies(state: T['state'], people: readonly Seat[]): Tally[];
  /** Whether its result belongs in a record of wins and losses. */
  countsInStats(state: T['state'], isAgainstComputer: boolean): boolean;
  /** How many findings its review has: 0 for a game that gets none. */
  reviewSteps(state: T['state']): number;
  /** The rating pools that it has. */
  readonly pools: readonly string[];
  /** The pool in which a preset with these rules is ranked. Null for one that cannot be. */
  poolOf(ruleset: T['ruleset']): string | null;
  /** Until they have, a game changes no rating, and no clock runs. */
  haveBothMoved(state: T['state']): boolean;
  /** How many moves of this seat's stand, since play began. */
  movesBy(state: T['state'], seat: Seat): number;
  /** How well a seat played, from 0 to 1, by the findings of the review. Left out by a game that has no such figure. */
  accuracyOf?(state: T['state'], findings: readonly unknown[], seat: Seat): number | null;
  /** How a seat set its side up, in the game's own shorthand, to be kept with the player's result. */
  setupOf?(state: T['state'], seat: Seat): string | null;
  /** In a hunt, where the hunter has looked. Left out by a game that has no hunts. */
  placesTried?(state: T['state']): string[];
  /** The public statistics that the computer reads at this level, if any. */
  botStatsQuery(ruleset: T['ruleset'], level: string): TallyQuery | null;
}
