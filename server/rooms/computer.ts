import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Tally, TallyQuery } from '@/lib/game';
import { GAMES } from '@/lib/games';
import { progressOf, type Room } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { SEATS, type Seat } from '@/lib/seat';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';
import type { Rooms, Watcher } from './rooms';

const RETRY_MS = 1_000;
const STUDIED_RULESETS = 50;
const RESTUDY_MS = 60_000;

function dueTurn(room: Room): { seat: Seat; level: string } | undefined {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant?.type === 'computer' && progressOf(room).awaiting.includes(seat))
      return { seat, level: occupant.level };
  }
  return undefined;
}

/** Plays the computer's seats: it is shown a seat's view, and sends ordinary commands. */
export class Computer implements Watcher {
  private readonly thinking = new Map<string, Promise<void>>();
  /** Rooms that changed while it was thinking about them, as they are now. */
  private readonly changedMeanwhile = new Map<string, Room>();
  private readonly studied = new LRUCache<string, Tally[], TallyQuery>({
    max: STUDIED_RULESETS,
    ttl: RESTUDY_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.store.tallies(context),
  });
  private stopped = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly store: Pick<Store, 'tallies'>,
    private readonly workers: Pick<Workers, 'botMove'>,
    private readonly logger: Logger,
  ) {}

  changed(_before: Room, after: Room): void {
    this.loaded(after);
  }

  loaded(room: Room): void {
    if (this.thinking.has(room.id)) return void this.changedMeanwhile.set(room.id, room);
    const turn = dueTurn(room);
    if (!turn || this.stopped) return;
    const moved = this.move(room, turn.seat, turn.level)
      .catch((error: unknown) => this.retry(room.id, error))
      .finally(() => {
        const latest = this.changedMeanwhile.get(room.id);
        this.thinking.delete(room.id);
        this.changedMeanwhile.delete(room.id);
        if (latest) this.loaded(latest);
      });
    this.thinking.set(room.id, moved);
  }

  /** Resolves once it has no move under way in this game. */
  async settled(game: string): Promise<void> {
    while (this.thinking.has(game)) await this.thinking.get(game);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.thinking.values());
  }

  private async move(room: Room, seat: Seat, level: string): Promise<void> {
    const { ruleset, table, history, round } = viewOf(room, seat);
    const query = GAMES[room.kind].studies(ruleset, level);
    const tallies = query ? await this.studied.forceFetch(JSON.stringify(query), { context: query }) : [];
    const move = await this.workers.botMove(room.kind, { ruleset, table, history, round, seat, level, tallies });
    const result = await this.rooms.submit(room.id, seat, { type: 'play', move });
    // A move that lost a race is routine. One refused in the very position that it was made for is a fault.
    if (!result.ok && !this.changedMeanwhile.has(room.id)) throw new Error(`Its move was refused: ${result.code}`);
  }

  private retry(game: string, error: unknown): void {
    this.logger.error({ err: error }, 'the computer failed to move, and will try again');
    setTimeout(() => {
      if (this.stopped) return;
      this.rooms.read(game).then(
        (room) => room && this.loaded(room),
        (readError: unknown) => this.retry(game, readError),
      );
    }, RETRY_MS).unref();
  }
}
