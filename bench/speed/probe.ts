// Loaded into a server that is being measured. It answers the benchmark's questions over the process's own channel.

export interface Usage {
  /** Of all its threads. */
  readonly cpuMicroseconds: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
}

process.on('message', (shouldCollect) => {
  if (shouldCollect) globalThis.gc?.();
  const [{ user, system }, { rss, heapUsed, external }] = [process.cpuUsage(), process.memoryUsage()];
  process.send?.({
    cpuMicroseconds: user + system,
    residentBytes: rss,
    heapBytes: heapUsed + external,
  } satisfies Usage);
});
process.channel?.unref();
