import { giveRules, type TakesRules } from '@/lib/checkers/bots/search';
import type { VariantId } from '@/lib/checkers/variants';
import type { Sides } from '@/lib/checkers/movegen';
import { randomBelow } from '@/lib/random';
import { seeded } from '@/lib/testing/seeded';
import { bundledFile } from '@/server/games/checkers/engine-files';
import learnerFile from './generated/learner.bin';
import { MILLIONTHS, SAMPLE_SIZE } from './self-play';

interface Exports
  extends TakesRules, Readonly<Record<'parameters' | 'weights' | 'WEIGHT_COUNT', { readonly value: number }>> {
  readonly memory: WebAssembly.Memory;
  errorOn(...input: [...Sides, target: number, learns: boolean]): number;
  step(rate: number): void;
  quantise(): void;
}

const BATCH = 1_024;
const FIRST_SPREAD = 0.25;
/** The share of the steps over which the rate rises to its peak. It then falls evenly to nothing. */
const WARM_UP = 0.03;

/** The network while it is being trained, by assembly/learner.ts. It starts from random weights. */
export class Learner {
  private readonly compiled = new WebAssembly.Instance(new WebAssembly.Module(bundledFile(learnerFile)))
    .exports as unknown as Exports;
  private readonly random = seeded(0);

  constructor(variant: VariantId) {
    giveRules(this.compiled, variant);
    const { parameters } = this;
    parameters.set(parameters.map(() => FIRST_SPREAD * (this.random() - 0.5)));
  }

  private get parameters(): Float32Array {
    const { memory, parameters, WEIGHT_COUNT } = this.compiled;
    return new Float32Array(memory.buffer, parameters.value, WEIGHT_COUNT.value);
  }

  /** As the engine reads them. */
  get weights(): Uint8Array {
    const { memory, weights, WEIGHT_COUNT } = this.compiled;
    this.compiled.quantise();
    return new Uint8Array(memory.buffer, weights.value, 2 * WEIGHT_COUNT.value).slice();
  }

  meanSquaredError(samples: Int32Array): number {
    let total = 0;
    for (let at = 0; at < samples.length; at += SAMPLE_SIZE) total += this.errorOn(samples, at, false) ** 2;
    return (total * SAMPLE_SIZE) / samples.length;
  }

  /** Learns from `count` samples that it draws at random. */
  learn(samples: Int32Array, count: number, peakRate: number): void {
    const batch = new Int32Array(BATCH * SAMPLE_SIZE);
    for (let done = 0; done < count; done += BATCH) {
      // Fetched first and all together, they wait for memory side by side.
      for (let at = 0; at < batch.length; at += SAMPLE_SIZE) {
        const from = SAMPLE_SIZE * randomBelow(this.random, samples.length / SAMPLE_SIZE);
        for (let part = 0; part < SAMPLE_SIZE; part++) batch[at + part] = samples[from + part] ?? 0;
      }
      for (let at = 0; at < batch.length; at += SAMPLE_SIZE) this.errorOn(batch, at, true);
      this.compiled.step(peakRate * Math.min(done / count / WARM_UP, 1 - done / count));
    }
  }

  private errorOn(samples: Int32Array, at: number, learns: boolean): number {
    const part = (offset: number): number => samples[at + offset] ?? 0;
    return this.compiled.errorOn(part(0), part(1), part(2), part(3), part(4) / MILLIONTHS, learns);
  }
}
