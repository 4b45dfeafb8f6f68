import { REVIEW_STEPS_AT_ONCE } from '@/lib/bot';
import type { Replay, Review } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import { gameOf, type Room } from '@/lib/room/room';
import { replayOf } from '@/lib/room/view';
import type { Jobs } from '../runtime/jobs';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';

const TASKS_AT_ONCE = 2;
const REVIEWS_AT_ONCE = 8;
/** A review that failed keeps its place for this long, so that asking again does not start it over and over. */
const REST_MS = 10_000;

/** Has a finished game reviewed when that is first asked for, and keeps the review. */
export class Reviews {
  /** How many steps are done of each review that is under way. */
  private readonly underWay = new Map<string, { done: number; hasFailed: boolean }>();

  constructor(
    private readonly store: Pick<Store, 'reviewOf' | 'keepReview'>,
    private readonly workers: Pick<Workers, 'review'>,
    private readonly jobs: Jobs,
  ) {}

  async of(room: Room): Promise<Result<Review>> {
    const replay = replayOf(room);
    if (!replay.ok) return replay;
    const steps = gameOf(room).reviewSteps(room.state);
    if (steps === 0) return refuse('no_review');
    if (this.underWay.get(room.id)?.hasFailed) return refuse('try_again');
    const findings = this.underWay.has(room.id) ? undefined : await this.store.reviewOf(room.id);
    if (findings) return accept({ done: steps, steps, findings });
    // One that finds no place stays at 0, and begins when it is asked for again.
    if (!this.underWay.has(room.id) && this.underWay.size < REVIEWS_AT_ONCE) this.begin(replay.value, steps);
    return accept({ done: this.underWay.get(room.id)?.done ?? 0, steps, findings: null });
  }

  private begin({ game, kind, ruleset, table, history }: Replay, steps: number): void {
    const progress = { done: 0, hasFailed: false };
    const parts: unknown[][] = [];
    let tasks = 0;
    const work = async (): Promise<void> => {
      for (
        let task = tasks++;
        task * REVIEW_STEPS_AT_ONCE < steps && !progress.hasFailed && !this.jobs.isStopped;
        task = tasks++
      ) {
        const [from, to] = [task * REVIEW_STEPS_AT_ONCE, Math.min(steps, (task + 1) * REVIEW_STEPS_AT_ONCE)];
        parts[task] = await this.workers.review(kind, { ruleset, table, history }, { from, to });
        progress.done += to - from;
      }
    };
    this.underWay.set(game, progress);
    void this.jobs.run(async () => {
      try {
        await Promise.all(Array.from({ length: TASKS_AT_ONCE }, work));
        if (progress.done === steps) await this.store.keepReview(game, parts.flat());
        this.underWay.delete(game);
      } catch (error) {
        progress.hasFailed = true;
        this.jobs.after(REST_MS, () => this.underWay.delete(game));
        throw error;
      }
    });
  }
}
