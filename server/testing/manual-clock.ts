/** Time stands still until a test moves it. */
export class ManualClock {
  constructor(private time = Date.UTC(2030, 0, 1)) {}

  private readonly jobs = new Set<{ at: number; job: () => Promise<void> }>();

  /** What the system's time has been set forward by. */
  step = 0;
  private heldUpFor = 0;

  now = () => this.time + this.step;
  stopwatch = () => this.time;
  uptime = () => this.heldUpFor;

  /** The same as `advance`, for a server that could do nothing meanwhile. */
  async freeze(milliseconds) {
    this.heldUpFor += milliseconds;
    await this.advance(milliseconds);
  }

  after = (milliseconds, job) => {
    const waiting = { at: this.time + milliseconds, job };
    this.jobs.add(waiting);
    return () => void this.jobs.delete(waiting);
  };

  /** Jumps ahead, and then finishes every job that has fallen due. */
  async advance(milliseconds) {
    this.time += milliseconds;
    for (;;) {
      const [next] = [...this.jobs].filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at);
      if (!next) return;
      this.jobs.delete(next);
      await next.job();
    }
  }
}

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
