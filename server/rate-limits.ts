import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse, type Refusal } from '@/lib/refusal';

/** `points` in `duration` seconds. Those counted by address leave room for a classroom behind one router. */
export const RATES = {
  newGames: { points: 300, duration: 60 },
  entering: { points: 600, duration: 60 },
  layouts: { points: 3_000, duration: 60 },
  /** Counted by seat or guest, as is chat. A whole game on the largest board takes at most 400 shots. */
  commands: { points: 1_000, duration: 10 },
  chat: { points: 30, duration: 30 },
} as const;

export type Activity = keyof typeof RATES;

export class RateLimits {
  private readonly limiters = {
    newGames: new RateLimiterMemory(RATES.newGames),
    entering: new RateLimiterMemory(RATES.entering),
    chat: new RateLimiterMemory(RATES.chat),
    layouts: new RateLimiterMemory(RATES.layouts),
    commands: new RateLimiterMemory(RATES.commands),
  };

  constructor(private readonly enabled: boolean) {}

  /** Counts one use, and gives a refusal if it is one too many. */
  async spend(activity: Activity, who: string): Promise<Refusal | null> {
    if (!this.enabled) return null;
    const { consumedPoints, msBeforeNext } = await this.limiters[activity].penalty(who);
    if (consumedPoints <= RATES[activity].points) return null;
    return refuse('too_fast', { seconds: Math.ceil(msBeforeNext / 1000) });
  }
}
