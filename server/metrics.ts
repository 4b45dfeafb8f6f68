import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { stageOf } from '@/lib/room/room';
import type { RoomServices } from './rooms/services';
import type { Thinking } from './rooms/thinking';

const SECONDS = [0.002, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Prometheus figures. No label holds a name, an address or a token. */
export class Metrics {
  readonly registry = new Registry();
  private readonly calls = new Histogram({
    name: 'wardroom_call_seconds',
    help: 'Time to answer an API route or a socket event, by how it ended',
    labelNames: ['call', 'outcome'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  /** Without a token nobody can read them, and nothing is measured. */
  constructor(
    readonly token: string | undefined,
    { rooms, thinking }: Pick<RoomServices, 'rooms' | 'thinking'>,
  ) {
    if (!token) return;
    const registers = [this.registry];
    const commands = new Counter({
      name: 'wardroom_commands_total',
      help: 'Commands that this process stored',
      labelNames: ['kind'],
      registers,
    });
    const finished = new Counter({
      name: 'wardroom_games_finished_total',
      help: 'Games that this process ended',
      labelNames: ['kind'],
      registers,
    });
    rooms.addListener({
      changed(before, after, isOwn) {
        if (isOwn) commands.inc({ kind: after.kind });
        if (isOwn && stageOf(after) === 'finished' && stageOf(before) !== 'finished')
          finished.inc({ kind: after.kind });
      },
    });
    this.gauge('wardroom_rooms', 'Games in memory', () => rooms.cache.size);
    this.watchComputer(thinking);
    collectDefaultMetrics({ register: this.registry });
  }

  private watchComputer(thinking: Thinking): void {
    const registers = [this.registry];
    const allowed = new Histogram({
      name: 'wardroom_computer_thinking_seconds',
      help: 'The longest that each of its moves was allowed to take',
      buckets: SECONDS,
      registers,
    });
    const fallbacks = new Counter({
      name: 'wardroom_computer_fallbacks_total',
      help: 'Moves that its weakest level made, as a search failed',
      registers,
    });
    const refusals = new Counter({
      name: 'wardroom_computer_refusals_total',
      help: 'New games that it was too busy for',
      registers,
    });
    thinking
      .on('thought', (milliseconds) => allowed.observe(milliseconds / 1_000))
      .on('fellBack', () => fallbacks.inc())
      .on('refused', () => refusals.inc());
    this.gauge(
      'wardroom_computer_waiting_turns',
      'Its turns that are waiting for a thread',
      () => thinking.waitingTurns,
    );
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  /** `since` is by `performance.now()`. */
  answered(call: string, outcome: string, since: number): void {
    if (this.token) this.calls.observe({ call, outcome }, (performance.now() - since) / 1_000);
  }
}
