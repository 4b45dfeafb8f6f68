import type { GameRatings, Leader, LeaderboardQuery } from '@/lib/protocol/players';
import { afterGame, isProvisional, listedUntil, rested } from '@/lib/rating/glicko';
import { type RatedGame, ratedGameOf } from '@/lib/room/results';
import { playerIdOf, type Room, stageOf } from '@/lib/room/room';
import { bySeat, opponentOf, resultFor, SEATS } from '@/lib/seat';
import type { RoomListener } from '../rooms/rooms';
import type { Jobs } from '../runtime/jobs';
import { KeyedQueue } from '../runtime/queues';
import { newGameId } from '../runtime/secrets';
import type { ChangeRow, ListedRating, PoolRating } from '../store/rating-table';
import type { Store } from '../store/store';

/** Finds the games of a process that died before it could rate them. */
const POLL_MS = 3_000;
const GAMES_AT_ONCE = 50;
/** More in a row are no race, but rows that someone has edited. */
const MAX_RACES_LOST = 50;
const UNLIST_MS = 10 * 60_000;

export function toHundredths(figure: number): number {
  return Math.round(figure * 100) / 100;
}

function boardOf(pool: string, isBot: boolean, provisional: boolean): string {
  return [pool, isBot && 'bots', provisional && 'provisional'].filter(Boolean).join(' ');
}

/** What these games do, one after another. `bots` has every player who still exists, and only those get rows. */
function rate(
  games: readonly RatedGame[],
  stored: readonly PoolRating[],
  bots: ReadonlyMap<string, boolean>,
): { changes: ChangeRow[]; ratings: ListedRating[] } {
  const latest = new Map(stored.map((rating) => [`${rating.playerId} ${rating.pool}`, rating]));
  const [changes, ratings] = [[] as ChangeRow[], new Map<string, ListedRating>()];
  for (const { gameId, endedAt, pool, players, winner } of games) {
    const last = bySeat((seat) => latest.get(`${players[seat]} ${pool}`));
    const before = bySeat((seat) => rested(last[seat], endedAt));
    for (const seat of SEATS) {
      const [playerId, number] = [players[seat], (last[seat]?.games ?? 0) + 1];
      const after = afterGame(before[seat], before[opponentOf(seat)], resultFor(seat, winner));
      const played = {
        ...after,
        playerId,
        pool,
        games: number,
        playedAt: Math.max(endedAt, last[seat]?.playedAt ?? 0),
      };
      latest.set(`${playerId} ${pool}`, played);
      const isBot = bots.get(playerId);
      if (isBot === undefined) continue;
      const listing = { board: boardOf(pool, isBot, isProvisional(after)), listedUntil: listedUntil(played) };
      ratings.set(`${playerId} ${pool}`, { ...played, ...listing });
      const figures = { before: before[seat].rating, after: after.rating, deviation: after.deviation };
      changes.push({ playerId, pool, number, gameId, endedAt, ...figures });
    }
  }
  return { changes, ratings: [...ratings.values()] };
}

/** Turns finished ranked games into ratings. Any process may do so, and the keys of the tables let only one succeed. */
export class Ratings implements RoomListener {
  private readonly turns = new KeyedQueue();

  constructor(
    private readonly store: Pick<Store, 'ratingTable' | 'playerTable'>,
    private readonly jobs: Jobs,
  ) {
    jobs.every(POLL_MS, () => this.settle());
    jobs.every(UNLIST_MS, () => store.ratingTable.unlistExpired(jobs.now()));
  }

  changed(before: Room, after: Room, isOwn: boolean): void {
    const isDue = isOwn && after.ranked && stageOf(before) !== 'finished' && ratedGameOf(after);
    // A turn that has yet to begin will find this game too.
    if (isDue && this.turns.lengthOf('') < 2) void this.jobs.run(() => this.settle());
  }

  /** Resolves once every game that has ended so far has been rated. */
  settle(): Promise<void> {
    const { ratingTable, playerTable } = this.store;
    return this.turns.run('', async () => {
      for (let racesLost = 0; !this.jobs.isStopped;) {
        const games = await ratingTable.pending(GAMES_AT_ONCE);
        if (games.length === 0) return;
        const ids = [...new Set(games.flatMap(({ players }) => Object.values(players)))];
        const [stored, players] = await Promise.all([ratingTable.of(ids), playerTable.findAll(ids)]);
        const { changes, ratings } = rate(games, stored, new Map(players.map(({ id, bot }) => [id, bot])));
        racesLost = (await ratingTable.apply(games, changes, ratings)) ? 0 : racesLost + 1;
        if (racesLost === MAX_RACES_LOST)
          throw new Error(`Game ${games[0]?.gameId} and those after it could not be rated`);
      }
    });
  }

  /** Takes away a cheat's ratings, and from each opponent's all that their games together did to it. */
  async voidResultsOf(cheat: string): Promise<void> {
    const { ratingTable } = this.store;
    for (let racesLost = 0; racesLost < MAX_RACES_LOST; racesLost++) {
      await this.settle();
      const gains = await ratingTable.gainsAgainst(cheat);
      const ratings = await ratingTable.of(gains.map(({ playerId }) => playerId));
      const refunds = ratings.flatMap(({ playerId, pool, rating, deviation, games: number }) => {
        const gain = gains.find((one) => one.playerId === playerId && one.pool === pool);
        const change = { playerId, pool, number: number + 1, gameId: newGameId(), endedAt: this.jobs.now(), deviation };
        return gain ? { ...change, games: gain.games, before: rating, after: rating - gain.points } : [];
      });
      if (await ratingTable.voidResults(cheat, refunds)) return;
    }
    throw new Error(`The results of ${cheat} could not be voided`);
  }

  async ofGame(room: Room): Promise<GameRatings> {
    const isOver = room.ranked && stageOf(room) === 'finished';
    const rows = isOver ? await this.store.ratingTable.changesBy(room.id, room.turnStartedAt) : [];
    const changes = bySeat((seat) => {
      const row = rows?.find(({ playerId }) => playerId === playerIdOf(room, seat));
      return row
        ? { before: toHundredths(row.before), after: toHundredths(row.after), provisional: isProvisional(row) }
        : null;
    });
    return { state: !rows ? 'pending' : rows.length > 0 ? 'done' : 'none', changes };
  }

  async leaders({ pool, bots, provisional, page }: LeaderboardQuery): Promise<Leader[]> {
    const board = boardOf(pool, bots === 'true', provisional === 'true');
    const leaders = await this.store.ratingTable.leaders(board, page, this.jobs.now());
    return leaders.map((leader) => ({ ...leader, rating: toHundredths(leader.rating) }));
  }
}
