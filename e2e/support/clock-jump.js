// Loaded into the server under test. For each number on its input, that many milliseconds pass at once while it serves.

import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';

const { performance, process, setTimeout, clearTimeout } = globalThis;
/** Shorter ones are the heartbeats of sockets, which would all seem to have died. */
const SHORTEST_MOVED_MS = 10_000;

let ahead = 0;
for (const clock of [Date, performance]) {
  const realNow = clock.now.bind(clock);
  clock.now = () => realNow() + ahead;
}

const waiting = new Map();
globalThis.setTimeout = (job, milliseconds, ...values) => {
  if (!(milliseconds >= SHORTEST_MOVED_MS)) return setTimeout(job, milliseconds, ...values);
  const run = () => waiting.delete(timer) && job(...values);
  const timer = setTimeout(run, milliseconds);
  waiting.set(timer, { due: Date.now() + milliseconds, run });
  return timer;
};
globalThis.clearTimeout = (timer) => {
  waiting.delete(timer);
  clearTimeout(timer);
};

function jump(line) {
  ahead += Number(line);
  // A timer that keeps the process alive is a limit on work in hand, which takes real time.
  for (const [timer, { due, run }] of waiting)
    if (!timer.hasRef() && due - Date.now() < 2 ** 31) setTimeout(run, Math.max(0, due - Date.now())).unref();
  process.stdout.write(`Ahead by ${ahead}\n`);
}
if (isMainThread) createInterface(process.stdin.unref()).on('line', jump);
