/** The passing of time, which tests replace. */
export interface Clock {
  readonly now: () => number;
  /** Gives a function that cancels the job. */
  readonly after: (milliseconds: number, job: () => Promise<void>) => () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, job) {
    const timeout = setTimeout(() => void job(), milliseconds).unref();
    return () => clearTimeout(timeout);
  },
};
