import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { RulesetCheck, Verdict } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Placement } from '@/lib/battleship/ship';
import type { BotTurn } from '@/lib/bots';
import type { GameKind } from '@/lib/games';
import type { Result } from '@/lib/refusal';
import type * as tasks from './tasks';

type Tasks = typeof tasks;

/** Far past any task's own budget: by then its thread is stuck, or its caller has stopped waiting. */
const GIVE_UP_MS = 20_000;
const IDLE_MS = 60_000;

function startPool(filename: string): Piscina {
  const maxThreads = Math.max(2, Math.min(4, availableParallelism() - 1));
  return new Piscina({ filename, minThreads: 1, maxThreads, idleTimeout: IDLE_MS });
}

function run<Name extends keyof Tasks>(
  pool: Piscina,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<ReturnType<Tasks[Name]>> {
  return pool.run(input, { name, signal: AbortSignal.timeout(GIVE_UP_MS) }) as Promise<ReturnType<Tasks[Name]>>;
}

/** All searching happens here, off the event loop. The computer has its own threads, so its turn never queues behind a count. */
export class Workers {
  private readonly bots: Piscina;
  private readonly layouts: Piscina;

  constructor(tasksFile: string) {
    this.bots = startPool(tasksFile);
    this.layouts = startPool(tasksFile);
  }

  botMove(kind: GameKind, turn: BotTurn): Promise<unknown> {
    return run(this.bots, 'botMove', { kind, turn });
  }

  verdict(rules: LayoutRules): Promise<Verdict> {
    return run(this.layouts, 'verdict', rules);
  }

  check(rules: LayoutRules): Promise<RulesetCheck> {
    return run(this.layouts, 'check', rules);
  }

  shuffle(rules: LayoutRules): Promise<Result<Placement[]>> {
    return run(this.layouts, 'shuffle', rules);
  }

  async close(): Promise<void> {
    await Promise.all([this.bots.destroy(), this.layouts.destroy()]);
  }
}
