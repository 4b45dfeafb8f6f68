/** The passing of time, which tests replace. */
export interface Clock {
  /** The system's time, which can be set to anything at any moment. */
  readonly now: () => number;
  /** Milliseconds, from any start. Nobody can set it. */
  readonly stopwatch: () => number;
  /** The same, for noticing that this process was held up. A test that lets a day pass in an instant leaves it alone. */
  readonly uptime: () => number;
  /** Gives a function that cancels the job. */
  readonly after: (milliseconds: number, job: () => Promise<void>) => () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  stopwatch: () => performance.now(),
  uptime: () => process.uptime() * 1_000,
  after(milliseconds, job) {
    const timeout = setTimeout(() => void job(), milliseconds).unref();
    return () => clearTimeout(timeout);
  },
};

/** The server's time. It starts from the system's and goes on by the stopwatch, so it jumps only when it is told to. */
export class SteadyClock {
  readonly uptime: Clock['uptime'];
  readonly after: Clock['after'];
  private offset = 0;

  constructor(private readonly system: Clock) {
    ({ uptime: this.uptime, after: this.after } = system);
    this.set(system.now());
  }

  readonly now = (): number => Math.round(this.system.stopwatch() + this.offset);

  /** How far the system's time is ahead of this. */
  get behindBy(): number {
    return this.system.now() - this.now();
  }

  set(time: number): void {
    this.offset = time - this.system.stopwatch();
  }
}
