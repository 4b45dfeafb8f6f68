import { useState, useTransition } from 'react';
import { type ApiError, problemOf } from './api';

export interface Action<Input extends unknown[]> {
  readonly run: (...input: Input) => void;
  readonly busy: boolean;
  readonly problem: ApiError | null;
}

/** Something that a button asks of the server: whether it is under way, and why it last failed. */
export function useAction<Input extends unknown[]>(request: (...input: Input) => Promise<void>): Action<Input> {
  const [busy, startTransition] = useTransition();
  const [problem, setProblem] = useState<ApiError | null>(null);

  function run(...input: Input): void {
    if (busy) return;
    setProblem(null);
    startTransition(async () => setProblem(await problemOf(request(...input))));
  }

  return { run, busy, problem };
}
