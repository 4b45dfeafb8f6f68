import { type Remote, wrap } from 'comlink';

export type InWorker<Tasks> = <Answer>(ask: (tasks: Remote<Tasks>) => Promise<Answer>) => Promise<Answer>;

/** A worker that starts when it is first asked. If its code cannot be fetched, the question rejects and the next tries again. */
export function onDemand<Tasks>(start: () => Worker): InWorker<Tasks> {
  let running: { tasks: Remote<Tasks>; failure: Promise<never> } | undefined;
  function begin(): NonNullable<typeof running> {
    const worker = start();
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        running = undefined;
        worker.terminate();
        reject(new Error('A worker has failed'));
      };
    });
    return { tasks: wrap<Tasks>(worker), failure };
  }
  return (ask) => {
    running ??= begin();
    return Promise.race([ask(running.tasks), running.failure]);
  };
}
