import type { Ending, GameKind } from '../games';
import { type BySeat, type GameResult, opponentOf, resultFor, type Seat, SEATS } from '../seat';
import { countsInStats, gameOf, playerIdOf, type Room, stageOf } from './room';

// What a game means to the players in it. All of it is stored with the entry of the log that brings it about.

/** `past` is kept so that erasing a player finds every game that has words of theirs. */
export type Standing = 'playing' | 'challenged' | 'past';

function standingsIn(room: Room): Map<string, Standing> {
  const stage = stageOf(room);
  const standings = new Map<string, Standing>();
  for (const { playerId } of room.guests) if (playerId) standings.set(playerId, 'past');
  // A challenge from nobody could not be blocked, so it reaches the player only as a link.
  const isChallenging = stage === 'waiting' && playerIdOf(room, 'owner');
  if (room.opponent) standings.set(room.opponent, isChallenging ? 'challenged' : 'past');
  for (const seat of SEATS) {
    const playerId = playerIdOf(room, seat);
    if (playerId) standings.set(playerId, stage === 'finished' ? 'past' : 'playing');
  }
  return standings;
}

/** By player, the standings that differ between two states of a room. */
export function changedStandings(before: Room, after: Room): [playerId: string, standing: Standing][] {
  if (before.seats === after.seats && before.guests === after.guests && stageOf(before) === stageOf(after)) return [];
  const [was, is] = [before.seq > 0 ? standingsIn(before) : new Map<string, Standing>(), standingsIn(after)];
  for (const playerId of was.keys()) if (!is.has(playerId)) is.set(playerId, 'past');
  return [...is].filter(([playerId, standing]) => was.get(playerId) !== standing);
}

/** One player's side of a finished game. It holds no name, and outlives the game. */
export interface PlayerResult {
  readonly playerId: string;
  readonly endedAt: number;
  readonly gameId: string;
  readonly seat: Seat;
  readonly opponentId: string | null;
  /** The computer's, where that was the opponent. */
  readonly level: string | null;
  readonly kind: GameKind;
  readonly rules: string;
  readonly result: GameResult;
  readonly ending: Ending;
  /** `imported`: it was over before it became this player's. */
  readonly source: 'public' | 'private' | 'imported';
  /** Whether it belongs in a record of wins and losses. */
  readonly counts: boolean;
  /** Where it changed a rating. */
  readonly pool: string | null;
  /** Whether its accuracy has yet to be worked out. */
  readonly awaitsReview: boolean;
  readonly setup: string | null;
}

/** A ranked game that has yet to change its players' ratings. */
export interface RatedGame {
  readonly gameId: string;
  readonly endedAt: number;
  readonly pool: string;
  readonly players: BySeat<string>;
  readonly winner: Seat | null;
}

/** Whether it was won or drawn. */
export function isDecided({ progress: { outcome } }: Room): boolean {
  return Boolean(outcome?.winner ?? outcome?.ending === 'draw');
}

/** Null unless the game is over, and changes ratings. */
export function ratedGameOf(room: Room): RatedGame | null {
  const [game, owner, player] = [gameOf(room), playerIdOf(room, 'owner'), playerIdOf(room, 'player')];
  const pool = room.ranked && isDecided(room) && game.haveBothMoved(room.state) && game.poolOf(room.ruleset);
  if (!pool || !owner || !player) return null;
  const winner = room.progress.outcome?.winner ?? null;
  return { gameId: room.id, endedAt: room.turnStartedAt, pool, players: { owner, player }, winner };
}

export function isOnProfiles({ isPublicByConsent, tournament, isUnlisted }: Room): boolean {
  return (isPublicByConsent || tournament?.isPublic === true) && !isUnlisted;
}

/** The results that come of a game's end, or of a finished game's seat being attributed. */
export function newResults(before: Room, after: Room): PlayerResult[] {
  const { outcome } = after.progress;
  if (!outcome || outcome.ending === 'cancelled') return [];
  const [game, wasOver] = [gameOf(after), stageOf(before) === 'finished'];
  return SEATS.flatMap((seat): PlayerResult[] => {
    const [playerId, opponentId = null] = [playerIdOf(after, seat), playerIdOf(after, opponentOf(seat))];
    const isAgainstSelf = playerId === opponentId;
    if (!playerId || (wasOver ? playerIdOf(before, seat) : isAgainstSelf && seat === 'player')) return [];
    const opponent = after.seats[opponentOf(seat)];
    const counts = !isAgainstSelf && isDecided(after) && countsInStats(after);
    return [
      {
        playerId,
        endedAt: after.turnStartedAt,
        gameId: after.id,
        seat,
        opponentId,
        level: opponent?.type === 'computer' ? opponent.level : null,
        kind: after.kind,
        rules: after.rules,
        result: resultFor(seat, outcome.winner),
        ending: outcome.ending,
        source: wasOver ? 'imported' : isOnProfiles(after) ? 'public' : 'private',
        counts,
        pool: ratedGameOf(after)?.pool ?? null,
        awaitsReview: counts && game.accuracyOf !== undefined && game.reviewSteps(after.state) > 0,
        setup: game.setupOf?.(after.state, seat) ?? null,
      },
    ];
  });
}
