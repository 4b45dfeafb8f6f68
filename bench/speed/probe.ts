import { subscribe } from 'node:diagnostics_channel';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { monitorEventLoopDelay, performance } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

// Loaded into a server that is being measured. It answers the benchmark's questions over the process's own channel.

export interface Usage {
  /** Of all its threads. */
  readonly cpuMicroseconds: number;
  /** How long the main thread has been busy. */
  readonly busyMs: number;
  /** The longest that the main thread has been held up since the last question. */
  readonly stallMs: number;
  readonly residentBytes: number;
  readonly peakBytes: number;
  readonly heapBytes: number;
  /** Those since the last question, if that one asked for them. */
  readonly requests: readonly RecordedRequest[];
}

export interface RecordedRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
}

export interface Question {
  readonly collectsGarbage?: boolean;
  readonly recordsRequests?: boolean;
  /** Watching for stalls costs more than an idle server does. */
  readonly stopsWatching?: boolean;
}

function answerQuestions(): void {
  const stalls = monitorEventLoopDelay({ resolution: 10 });
  stalls.enable();
  let requests: RecordedRequest[] | null = null;
  subscribe('http.server.request.start', (message) => {
    const { url = '', headers } = (message as { request: IncomingMessage }).request;
    requests?.push({ path: url, headers: { ...headers } });
  });
  process.on('message', ({ collectsGarbage, recordsRequests, stopsWatching }: Question) => {
    if (stopsWatching) stalls.disable();
    if (collectsGarbage) globalThis.gc?.();
    const [{ user, system }, { rss, heapUsed, external }] = [process.cpuUsage(), process.memoryUsage()];
    process.send?.({
      cpuMicroseconds: user + system,
      busyMs: performance.eventLoopUtilization().active,
      stallMs: stalls.max / 1e6,
      residentBytes: rss,
      peakBytes: 1024 * process.resourceUsage().maxRSS,
      heapBytes: heapUsed + external,
      requests: requests ?? [],
    } satisfies Usage);
    stalls.reset();
    requests = recordsRequests ? [] : null;
  });
  process.channel?.unref();
}

if (isMainThread) answerQuestions();
