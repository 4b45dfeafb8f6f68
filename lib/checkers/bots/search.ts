import type { SearchContext } from '../../bot';
import { quietPliesToDraw, quietPositions } from '../endings';
import { type Line, positionAt } from '../line';
import { type Sides, sidesOf } from '../movegen';
import type { LegalMove } from '../moves';
import type { Position } from '../position';
import { type Bitboard, holds } from '../squares';
import { type EndgameTables, type OutcomeOf, TABLE_PIECES } from './endgames';
import { type VariantId, VARIANTS } from '../variants';

// The alpha-beta search is WebAssembly, compiled from assembly/search.ts. This is its interface.

/** What an engine is made from. */
export interface EngineCode {
  readonly module: WebAssembly.Module;
  /** Those of the evaluation's network. For a variant without any, it goes by material alone. */
  readonly weights: Readonly<Partial<Record<VariantId, Uint8Array>>>;
}

export interface TakesRules {
  setRules(menCaptureBackwards: boolean, kingsFly: boolean, mustTakeMost: boolean, crownsInCapture: boolean): void;
}

export function giveRules(compiled: TakesRules, variant: VariantId): void {
  const { menCaptureBackwards, kingsFly, mustTakeMost, crownsInCapture } = VARIANTS[variant];
  compiled.setRules(menCaptureBackwards, kingsFly, mustTakeMost, crownsInCapture);
}

interface Exports extends TakesRules {
  readonly memory: WebAssembly.Memory;
  readonly weights: WebAssembly.Global;
  readonly WEIGHT_COUNT: WebAssembly.Global;
  allocateTable(bits: number): void;
  forget(): void;
  begin(tablePieces: number, quietPliesToDraw: number): void;
  addPosition(own: Bitboard, other: Bitboard, kings: Bitboard): void;
  isStopped(): number;
  nodeCount(): number;
  evaluate(...sides: Sides): number;
  search(...input: [...Sides, depth: number, alpha: number, beta: number, ply: number, quiet: number]): number;
  perft(...input: [...Sides, depth: number]): number;
}

export class AlphaBeta {
  private readonly compiled: Exports;
  private spent = (): number => 0;
  private endgames: EndgameTables | null = null;
  private variant: VariantId | undefined;
  private rootKings: Bitboard = 0;
  private rootQuietPlies = 0;

  /** Its transposition table has room for two to the power of `tableBits` positions, at 16 bytes each. */
  constructor(
    private readonly code: EngineCode,
    tableBits: number,
  ) {
    const outcomeOf: OutcomeOf = (own, other, kings, forward) =>
      this.endgames?.outcomeOf(own, other, kings, forward) ?? 0;
    const imports = { search: { isTimeUp: () => this.spent() >= 1, outcomeOf } };
    this.compiled = new WebAssembly.Instance(code.module, imports).exports as unknown as Exports;
    this.compiled.allocateTable(tableBits);
  }

  /** Once the time has run out, the scores that come back mean nothing. */
  get isStopped(): boolean {
    return this.compiled.isStopped() !== 0;
  }

  /** Since `begin`. */
  get nodes(): number {
    return this.compiled.nodeCount();
  }

  forget(): void {
    this.compiled.forget();
  }

  begin(line: Line, spent: SearchContext['spent'], endgames: EndgameTables | null): void {
    this.turnTo(line.start.variant);
    this.compiled.begin(endgames ? TABLE_PIECES : 0, quietPliesToDraw(line.start));
    const quiet = quietPositions(line).slice(-quietPliesToDraw(line.start));
    for (const [own, other, kings] of quiet.map(sidesOf)) this.compiled.addPosition(own, other, kings);
    this.rootKings = positionAt(line).kings;
    this.rootQuietPlies = quiet.length - 1;
    this.spent = spent;
    this.endgames = endgames;
  }

  /** What a move from the line's last position is worth to its maker. At depth 0 it overlooks even a capture that is then due. */
  scoreOf({ after, taken, path }: LegalMove, depth: number, alpha: number, beta: number): number {
    const [own, other, kings, forward] = sidesOf(after);
    if (depth === 0) return -this.compiled.evaluate(own, other, kings, forward);
    const quiet = taken === 0 && holds(this.rootKings, path[0] ?? 0) ? this.rootQuietPlies + 1 : 0;
    return 0 - this.compiled.search(own, other, kings, forward, depth - 1, -beta, -alpha, 1, quiet);
  }

  perft(position: Position, depth: number): number {
    this.turnTo(position.variant);
    return this.compiled.perft(...sidesOf(position), depth);
  }

  /** What it knew of positions held under other rules. */
  private turnTo(variant: VariantId): void {
    if (variant === this.variant) return;
    const { memory, weights, WEIGHT_COUNT } = this.compiled;
    new Uint8Array(memory.buffer, weights.value as number, 2 * (WEIGHT_COUNT.value as number))
      .fill(0)
      .set(this.code.weights[variant] ?? []);
    giveRules(this.compiled, variant);
    if (this.variant) this.forget();
    this.variant = variant;
  }
}
