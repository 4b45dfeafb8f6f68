import { LRUCache } from 'lru-cache';
import { GAMES } from '@/lib/games';
import { dueTurn, moveIdOf, pauseBeforeMove, timeToThink, turnOf } from '@/lib/room/computer';
import type { Room } from '@/lib/room/room';
import type { Seat } from '@/lib/seat';
import type { TallyQuery } from '@/lib/tallies';
import type { Jobs } from '../runtime/jobs';
import type { Store } from '../store/store';
import type { RoomListener, Rooms } from './rooms';
import type { Thinking } from './thinking';

const RETRY_MS = 1_000;
/** The process that stored a move answers it. Another steps in only if that has not happened by then. */
const STAND_IN_MS = 5_000;
const CACHED_RULESETS = 50;
const STATS_CACHE_MS = 60_000;
const REMEMBERED_OPPONENTS = 20_000;

/** Plays the computer's seats: it is shown a seat's view, and sends ordinary commands. */
export class Computer implements RoomListener {
  private readonly thinking = new Map<string, Promise<void>>();
  /** Rooms that changed while it was thinking about them, as they are now. */
  private readonly changedMeanwhile = new Map<string, Room>();
  private readonly statsCache = new LRUCache<string, string, TallyQuery>({
    max: CACHED_RULESETS,
    ttl: STATS_CACHE_MS,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => JSON.stringify(await this.store.tallies(context)),
  });
  /** Games that it will look at again in a moment. */
  private readonly delayed = new Set<string>();
  /** Games that are left to another process for now, each with the function that cancels the wait. */
  private readonly leftToOthers = new Map<string, () => void>();

  /** By game, where its opponent last called from. */
  private readonly addresses = new LRUCache<string, string>({ max: REMEMBERED_OPPONENTS });

  constructor(
    private readonly rooms: Rooms,
    private readonly store: Pick<Store, 'tallies'>,
    private readonly threads: Thinking,
    private readonly jobs: Jobs,
    private readonly pauseMs: number,
  ) {}

  /** Addresses take turns at its threads, so one that opens many games slows only its own. */
  setClientAddress(game: string, address: string): void {
    this.addresses.set(game, address);
  }

  /** For when the statistics have been reset. */
  forgetStatistics(): void {
    this.statsCache.clear();
  }

  changed(_before: Room, after: Room, isOwn: boolean): void {
    this.stopWaiting(after.id);
    if (isOwn || this.thinking.has(after.id)) return this.loaded(after);
    if (dueTurn(after))
      this.leftToOthers.set(
        after.id,
        this.jobs.after(this.pauseMs + STAND_IN_MS, () => this.settled(after.id)),
      );
  }

  loaded(room: Room): void {
    if (this.thinking.has(room.id)) return void this.changedMeanwhile.set(room.id, room);
    if (this.delayed.has(room.id) || !dueTurn(room)) return;
    const pauseMs = pauseBeforeMove(room, this.pauseMs, this.jobs.now());
    if (pauseMs > 0) this.delay(room.id, pauseMs);
    else void this.think(room.id, room);
  }

  /** Resolves once it has no move under way in this game. */
  async settled(game: string): Promise<void> {
    if (this.stopWaiting(game) && !this.thinking.has(game)) void this.think(game);
    while (this.thinking.has(game)) await this.thinking.get(game);
  }

  private stopWaiting(game: string): boolean {
    this.leftToOthers.get(game)?.();
    return this.leftToOthers.delete(game);
  }

  private delay(game: string, milliseconds: number): void {
    this.delayed.add(game);
    this.jobs.after(milliseconds, () => {
      this.delayed.delete(game);
      return this.think(game);
    });
  }

  private think(game: string, known?: Room): Promise<void> {
    const thought = this.jobs
      .run(async () => {
        try {
          const room = known ?? (await this.rooms.read(game));
          const turn = room && dueTurn(room);
          if (turn) await this.move(room, turn.seat, turn.level);
        } catch (error) {
          this.delay(game, RETRY_MS);
          throw error;
        }
      })
      .finally(() => {
        const latest = this.changedMeanwhile.get(game);
        this.thinking.delete(game);
        this.changedMeanwhile.delete(game);
        if (latest) this.loaded(latest);
      });
    this.thinking.set(game, thought);
    return thought;
  }

  private async move(room: Room, seat: Seat, level: string): Promise<void> {
    const query = GAMES[room.kind].botStatsQuery(room.ruleset, level);
    const talliesJson = query ? await this.statsCache.forceFetch(JSON.stringify(query), { context: query }) : '[]';
    const address = this.addresses.get(room.id) ?? this.addresses.get(room.series?.previous ?? '') ?? '';
    const isWanted = (): boolean =>
      !this.jobs.isStopped && Boolean(dueTurn(this.changedMeanwhile.get(room.id) ?? room));
    const turn = { ...turnOf(room, seat, level), talliesJson, thinkingMs: timeToThink(room, this.jobs.now()) };
    const thought = await this.threads.moveFor(address, room.kind, turn, isWanted);
    if (!thought) return;
    const result = await this.rooms.submit(room.id, seat, { type: 'play', move: thought.move }, moveIdOf(room, seat));
    if (result.ok && thought.isFallback) await this.rooms.submitSystem(room.id, { type: 'noteFallback', seat });
    // A move that lost a race is routine. One refused in the very position that it was made for is a fault.
    if (!result.ok && result.code !== 'out_of_time' && !this.changedMeanwhile.has(room.id))
      throw new Error(`Its move was refused: ${result.code}`);
  }
}
