import { RateLimiterMemory } from 'rate-limiter-flexible';
import { accept, type Refusal, refuse, type Result } from '@/lib/refusal';
import { KeyedQueue } from '../runtime/queues';

const DAY = 86_400;

/** `points` in `duration` seconds. Those counted by address leave room for a classroom behind one router. */
export const RATES = {
  newGames: { points: 300, duration: 60 },
  entering: { points: 600, duration: 60 },
  newPlayers: { points: 240, duration: 600 },
  wrongCodes: { points: 30, duration: 300 },
  /** A whole class may mistype one at once. */
  wrongTournamentCodes: { points: 60, duration: 300 },
  newTournaments: { points: 120, duration: 600 },
  wrongAdminTokens: { points: 60, duration: 300 },
  reports: { points: 20, duration: 600 },
  /** Sides of games that may enter the statistics: of one player, of those at an address who have none, and of an address. */
  playersShare: { points: 15, duration: DAY },
  anonymousShare: { points: 30, duration: DAY },
  addressShare: { points: 100, duration: DAY },
  /** Counted by player, as are the next two. */
  accountChanges: { points: 120, duration: 60 },
  challenges: { points: 10, duration: 60 },
  exports: { points: 5, duration: 600 },
  searches: { points: 3_000, duration: 60 },
  pictures: { points: 120, duration: 60 },
  /** Those that nobody has asked for before, each of which the computer has to hunt. */
  dailyFleets: { points: 60, duration: 60 },
  pages: { points: 3_000, duration: 60 },
  requests: { points: 5_000, duration: 10 },
  sockets: { points: 1_200, duration: 60 },
  /** Counted by seat or guest, as is chat. A whole game on the largest board takes at most 400 shots. */
  commands: { points: 1_000, duration: 10 },
  chat: { points: 30, duration: 30 },
} as const;

export type Activity = keyof typeof RATES;

/** Searches of one kind that an address may have waiting. */
export const MAX_WAITING = 40;
export const SOCKETS_PER_MEMBER = 20;

export class RateLimits {
  private readonly limiters = Object.fromEntries(
    Object.entries(RATES).map(([activity, rate]) => [activity, new RateLimiterMemory(rate)]),
  ) as Record<Activity, RateLimiterMemory>;
  private readonly searches = new KeyedQueue();

  constructor(readonly enabled: boolean) {}

  /** Runs an address's searches one after another, so that it never has more than one thread of a pool. */
  async queuePerAddress<T>(pool: string, who: string, search: () => Promise<T>): Promise<Result<T>> {
    const key = `${pool} ${who}`;
    if (!this.enabled) return accept(await search());
    return this.searches.lengthOf(key) < MAX_WAITING
      ? accept(await this.searches.run(key, search))
      : refuse('too_busy');
  }

  /** Counts one side of a game, and says whether it may enter the statistics. */
  async hasShare(player: string | undefined, address: string): Promise<boolean> {
    const isOver = await (player ? this.spend('playersShare', player) : this.spend('anonymousShare', address));
    return !(isOver ?? (await this.spend('addressShare', address)));
  }

  /** Counts a use, and gives a refusal if it is one too many. */
  async spend(activity: Activity, who: string, points = 1): Promise<Refusal | null> {
    if (!this.enabled) return null;
    const { consumedPoints, msBeforeNext } = await this.limiters[activity].penalty(who, points);
    if (consumedPoints <= RATES[activity].points) return null;
    return refuse('too_fast', { seconds: Math.ceil(msBeforeNext / 1000) });
  }
}
