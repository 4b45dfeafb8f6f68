import type { SearchContext } from '../../bot';
import type { Level } from '../../levels';
import { type Line, positionAt } from '../line';
import { distinctMoves, type LegalMove } from '../moves';
import { isStart } from '../position';
import type { EndgameTables } from './endgames';
import { Engine, type SearchLimits } from './engine';
import { MAN } from './scores';
import type { EngineCode } from './search';

// The lower levels err as people do: they see less far, misjudge what they see, and now and then fail to look.

interface Skill extends Required<SearchLimits> {
  /** How often it looks less far, and how far it then looks. At depth 0 it does not see that a piece can be taken. */
  readonly lapse: { readonly rate: number; readonly depth: number };
  readonly knowsEndings?: true;
}

const SKILLS: Readonly<Record<Exclude<Level, 'admiral'>, Skill>> = {
  cadet: { depth: 1, noise: MAN, lapse: { rate: 0.3, depth: 0 } },
  ensign: { depth: 1, noise: 0.9 * MAN, lapse: { rate: 0.09, depth: 0 } },
  lieutenant: { depth: 2, noise: 0.8 * MAN, lapse: { rate: 0.05, depth: 0 } },
  commander: { depth: 3, noise: 0.55 * MAN, lapse: { rate: 0.2, depth: 1 } },
  captain: { depth: 4, noise: 0.39 * MAN, lapse: { rate: 0.1, depth: 2 } },
  commodore: { depth: 5, noise: 0.18 * MAN, lapse: { rate: 0.1, depth: 3 } },
  'rear-admiral': { depth: 8, noise: 0.11 * MAN, lapse: { rate: 0.1, depth: 5 } },
  'vice-admiral': { depth: 12, noise: 0.03 * MAN, lapse: { rate: 0.1, depth: 9 }, knowsEndings: true },
};

const OPENING_PLIES = 6;
/** With this much, even the highest levels vary their openings, among moves that are about as good. */
const OPENING_NOISE = 0.07 * MAN;
const LESSER_TABLE_BITS = 15;

/** A thread's engines. The lower levels have one of their own, or they would read what the Admiral has worked out. */
export class Engines {
  private strongest: Engine | undefined;
  private readonly lesser: Engine;

  constructor(
    private readonly code: EngineCode,
    /** The engine plays without them too, and a browser may be given them later. */
    public endgames: EndgameTables | null,
  ) {
    this.lesser = new Engine(code, null, LESSER_TABLE_BITS);
  }

  /** Its table takes 8 MB, so it is made only once it is needed. */
  get full(): Engine {
    this.strongest ??= new Engine(this.code, null);
    this.strongest.endgames = this.endgames;
    return this.strongest;
  }

  /** One that has no memory of earlier searches. */
  fresh(knowsEndings: boolean): Engine {
    this.lesser.forget();
    this.lesser.endgames = knowsEndings ? this.endgames : null;
    return this.lesser;
  }

  chooseMove(line: Line, level: Level, context: SearchContext): LegalMove {
    const [only, another] = distinctMoves(positionAt(line));
    if (only && !another) return only;
    const leastNoise = line.moves.length < OPENING_PLIES && isStart(line.start) ? OPENING_NOISE : 0;
    if (level === 'admiral') return this.full.analyse(line, context, { noise: leastNoise }).move;
    const { depth, noise, lapse, knowsEndings = false } = SKILLS[level];
    const limits = { noise: Math.max(noise, leastNoise), depth: context.random() < lapse.rate ? lapse.depth : depth };
    return this.fresh(knowsEndings).analyse(line, context, limits).move;
  }
}
