import { accept } from '@/lib/refusal';
import type { GameEnd } from '@/lib/tournament/events';
import { endOf } from '@/lib/tournament/games';
import { checkAt, pairingDue, proceed } from '@/lib/tournament/schedule';
import { fold, gamesInPlay, type Tournament } from '@/lib/tournament/tournament';
import type { Presence } from '../rooms/presence';
import type { Rooms } from '../rooms/rooms';
import type { Jobs } from '../runtime/jobs';
import { newGameId } from '../runtime/secrets';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';
import type { Tournaments } from './tournaments';

const STEP_MS = 1_000;
/** After a step that did something, as more players may be waiting. */
const NEXT_STEP_MS = 150;
/** How often the database is asked what is due. Word of another process's tournament can be lost. */
const ADOPT_MS = { alone: 60_000, shared: 5_000 };

interface Parts {
  readonly store: Pick<Store, 'tournamentTable' | 'gameTable' | 'bus'>;
  readonly tournaments: Tournaments;
  readonly rooms: Rooms;
  readonly presence: Presence;
  readonly workers: Workers;
  readonly jobs: Jobs;
}

/** Collects results, and does what they make due. Every process directs every tournament, and the log's key lets one succeed. */
export class Director {
  /** The tournaments that have a step coming. */
  private readonly directed = new Set<string>();
  private readonly horizon: number;

  constructor(private readonly parts: Parts) {
    const { store, tournaments, jobs } = parts;
    const every = store.bus ? ADOPT_MS.shared : ADOPT_MS.alone;
    this.horizon = 2 * every;
    const adopt = async (): Promise<void> => {
      for (const id of await store.tournamentTable.dueBy(jobs.now() + this.horizon)) this.direct(id);
    };
    void jobs.run(adopt);
    jobs.every(every, adopt);
    tournaments.on('changed', (id) => this.direct(id));
  }

  /** Gives how soon the next step is wanted, or null if none is for now. */
  async step(id: string): Promise<number | null> {
    const { tournaments, presence, workers, jobs } = this.parts;
    let hasMore = false;
    const stepped = await tournaments.execute(id, async (before) => {
      const now = jobs.now();
      const ends = await this.endsIn(before, now);
      const current = ends.length > 0 ? fold(before, [{ at: now, events: ends }]) : before;
      const task = pairingDue(current, now, (player) => presence.isOnline(player));
      const events = proceed(current, { now, pairing: task && (await workers.pair(task)), newGameId });
      hasMore = events.length > 0;
      return accept({ events: [...ends, ...events] });
    });
    const wait = ((stepped.ok ? checkAt(stepped.value) : null) ?? Infinity) - jobs.now();
    if (wait > this.horizon) return null;
    return hasMore ? NEXT_STEP_MS : STEP_MS;
  }

  private direct(id: string, milliseconds = 0): void {
    if (this.directed.has(id)) return;
    this.directed.add(id);
    this.parts.jobs.after(milliseconds, async () => {
      let next: number | null = STEP_MS;
      try {
        next = await this.step(id);
      } finally {
        this.directed.delete(id);
        if (next !== null) this.direct(id, next);
      }
    });
  }

  /** A player who has been removed resigns first. A game that is gone, or cannot be read, has no winner. */
  private async endsIn(tournament: Tournament, now: number): Promise<GameEnd[]> {
    const { store, rooms } = this.parts;
    const games = gamesInPlay(tournament);
    if (games.length === 0) return [];
    const going = await store.gameTable.inPlayAmong(games.map(({ game }) => game));
    const ends = games.map(async ({ game, players }): Promise<GameEnd | null> => {
      const playerId = players.find((player) => tournament.entrants.get(player)?.status === 'removed');
      if (going.has(game) && !playerId) return null;
      try {
        if (playerId) await rooms.submitSystem(game, { type: 'leave', playerId });
        const room = await rooms.read(game);
        if (room) return endOf(room);
      } catch (error) {
        if (!(await rooms.isDamaged(game))) throw error;
      }
      return { type: 'ended', game, at: now, result: 'void', absent: [] };
    });
    return (await Promise.all(ends)).filter((end) => end !== null);
  }
}
