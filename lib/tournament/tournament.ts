import { type Level, LEVELS } from '../levels';
import type { RoomSettings } from '../room/events';
import { SEATS } from '../seat';
import type { GameEnd, TournamentEnding, TournamentEntry, TournamentEvent, TournamentSettings } from './events';

export const TOURNAMENT_STAGES = ['open', 'running', 'finished'] as const;

/** Only those who are `in` are paired. One who has `left`, or was `absent` from a game, may come back. */
export const ENTRANT_STATUSES = ['in', 'left', 'absent', 'removed'] as const;

export interface Entrant {
  readonly player: string;
  readonly rating: number;
  readonly isScript: boolean;
  readonly status: (typeof ENTRANT_STATUSES)[number];
  /** When they came, or last came back. */
  readonly since: number;
}

export interface TournamentGame {
  readonly game: string;
  readonly round: number;
  /** The owner, and the other player. */
  readonly players: readonly [string, string];
  readonly end: Pick<GameEnd, 'at' | 'result'> | null;
}

/** All that is stored beside a tournament's log. */
export interface Founding extends TournamentSettings {
  readonly id: string;
  /** Empty once the player who wrote it has been erased. */
  readonly name: string;
  /** What each of its games is opened with. */
  readonly game: RoomSettings;
}

export interface Tournament extends Founding {
  readonly seq: number;
  readonly stage: (typeof TOURNAMENT_STAGES)[number];
  /** The first organiser, who named it, and the present one. */
  readonly founder: string;
  readonly organiser: string;
  /** The codes by which the role can be taken over. */
  readonly handoffs: readonly { readonly codeHash: string; readonly at: number }[];
  /** In the order in which they came. */
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** Those who were in at the start, best rating first. */
  readonly seeds: readonly string[];
  /** An arena has just one. */
  readonly round: number;
  readonly games: readonly TournamentGame[];
  readonly byes: readonly { readonly round: number; readonly player: string }[];
  readonly isHeld: boolean;
  readonly hasChat: boolean;
  /** Whether the organiser keeps new players out. */
  readonly isLocked: boolean;
  readonly createdAt: number;
  readonly startedAt: number;
  /** When it started, or else when a game last ended or a bye was given. */
  readonly decidedAt: number;
  /** A game that ends later does not count. */
  readonly endsAt: number;
  readonly ending: TournamentEnding | null;
  /** The one that was run again from it. */
  readonly next: string | null;
}

export function emptyTournament(founding: Founding): Tournament {
  return {
    ...founding,
    seq: 0,
    stage: 'open',
    founder: '',
    organiser: '',
    handoffs: [],
    entrants: new Map(),
    seeds: [],
    round: 0,
    games: [],
    byes: [],
    isHeld: false,
    hasChat: true,
    isLocked: false,
    createdAt: 0,
    startedAt: 0,
    decidedAt: 0,
    endsAt: Infinity,
    ending: null,
    next: null,
  };
}

/** The id under which one of the computer's levels is entered. */
export function entrantOf(level: Level): string {
  return `computer-${level}`;
}

export function levelOf(player: string): Level | null {
  return LEVELS.find((level) => entrantOf(level) === player) ?? null;
}

export function isIn({ entrants }: Tournament, player: string): boolean {
  return entrants.get(player)?.status === 'in';
}

export function playersIn({ entrants }: Tournament): Entrant[] {
  return [...entrants.values()].filter(({ status }) => status === 'in');
}

export function gamesInPlay({ games }: Tournament): TournamentGame[] {
  return games.filter(({ end }) => !end);
}

export function winnerOf({ players: [owner, player], end }: TournamentGame): string | null {
  return end?.result === 'owner' ? owner : end?.result === 'player' ? player : null;
}

export function opponentIn({ players: [owner, other] }: TournamentGame, player: string): string {
  return player === owner ? other : owner;
}

export function counts({ endsAt }: Tournament, { end }: TournamentGame): boolean {
  return end !== null && end.at <= endsAt;
}

/** Whether someone new may still come in. */
export function takesEntries({ stage, format, round, rounds }: Tournament): boolean {
  if (stage !== 'running') return stage === 'open';
  return format === 'arena' || (format === 'swiss' && 2 * round < (rounds ?? 0));
}

const indexes = new WeakMap<Tournament['games'], Map<string, TournamentGame[]>>();

/** Oldest first. */
export function gamesOf({ games }: Tournament, player: string): readonly TournamentGame[] {
  let index = indexes.get(games);
  if (!index) {
    indexes.set(games, (index = new Map<string, TournamentGame[]>()));
    for (const game of games) for (const one of game.players) if (!index.get(one)?.push(game)) index.set(one, [game]);
  }
  return index.get(player) ?? [];
}

/** An arena has thousands of games, so its lists are copied once for all the entries that are applied together. */
type Draft = { -readonly [Field in keyof Tournament]: Tournament[Field] } & {
  entrants: Map<string, Entrant>;
  games: TournamentGame[];
};

function setStatus({ entrants }: Draft, player: string, status: Entrant['status']): void {
  const entrant = entrants.get(player);
  if (entrant && entrant.status !== 'removed') entrants.set(player, { ...entrant, status });
}

function endGame(draft: Draft, { game, at, result, absent }: GameEnd): void {
  const index = draft.games.findLastIndex((one) => one.game === game);
  const ended = draft.games[index];
  if (!ended) return;
  draft.games[index] = { ...ended, end: { at, result } };
  draft.decidedAt = Math.max(draft.decidedAt, at);
  for (const [side, player] of ended.players.entries())
    if (absent.some((seat) => seat === SEATS[side]) && isIn(draft, player)) setStatus(draft, player, 'absent');
}

function changeBy(event: TournamentEvent, draft: Draft, at: number): Partial<Draft> | undefined {
  switch (event.type) {
    case 'organised':
      return { organiser: event.player, handoffs: [], ...(!draft.founder && { founder: event.player, createdAt: at }) };
    case 'handoffBegun':
      return { handoffs: [...draft.handoffs, { codeHash: event.codeHash, at }] };
    case 'entered': {
      const { player, isScript } = event;
      const rating = draft.entrants.get(player)?.rating ?? event.rating;
      return void draft.entrants.set(player, { player, rating, isScript, status: 'in', since: at });
    }
    case 'left':
      return void (draft.stage === 'open'
        ? draft.entrants.delete(event.player)
        : setStatus(draft, event.player, 'left'));
    case 'removed':
      return void setStatus(draft, event.player, 'removed');
    case 'held':
      return { isHeld: event.isHeld };
    case 'entrySet':
      return { isLocked: !event.isOn };
    case 'chatSet':
      return { hasChat: event.isOn };
    case 'started':
      return {
        stage: 'running',
        round: Number(draft.format === 'arena'),
        startedAt: at,
        decidedAt: at,
        endsAt: at + (draft.minutes ?? Infinity) * 60_000,
        seeds: playersIn(draft)
          .sort((a, b) => b.rating - a.rating)
          .map(({ player }) => player),
      };
    case 'roundBegun':
      return { round: draft.round + 1 };
    case 'bye':
      return { byes: [...draft.byes, { round: draft.round, player: event.player }], decidedAt: at };
    case 'paired':
      return void draft.games.push({ game: event.game, round: draft.round, players: event.players, end: null });
    case 'ended':
      return void endGame(draft, event);
    case 'finished':
      // The last game may have ended in a process whose clock is a little ahead.
      return {
        stage: 'finished',
        ending: event.ending,
        endsAt: Math.min(draft.endsAt, Math.max(at, draft.decidedAt)),
        isHeld: false,
      };
    case 'repeated':
      return { next: event.next };
    case 'erased':
      return undefined;
  }
}

/** Applies entries of the log, in order. */
export function fold(before: Tournament, entries: readonly TournamentEntry[]): Tournament {
  const draft: Draft = { ...before, entrants: new Map(before.entrants), games: [...before.games] };
  for (const { at, events } of entries) for (const event of events) Object.assign(draft, changeBy(event, draft, at));
  return { ...draft, seq: before.seq + entries.length };
}
