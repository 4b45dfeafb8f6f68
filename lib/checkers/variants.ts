import { columnOf, rowOf, type Square, squareAt } from './squares';

// What tells the kinds of checkers apart. One set of rules code reads it.

export const VARIANT_IDS = ['english', 'russian', 'brazilian'] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

export interface Variant {
  /** What `rules` says of a game from the usual position, and the name of its rating pool. */
  readonly rules: string;
  /** Its number in PDN. */
  readonly gameType: string;
  readonly firstMover: 'black' | 'white';
  readonly menCaptureBackwards: boolean;
  /** Along a whole diagonal. */
  readonly kingsFly: boolean;
  readonly mustTakeMost: boolean;
  /** Whether a man that reaches the far row in a capture goes on as a king. */
  readonly crownsInCapture: boolean;
  /** The moves by each side, with no capture and no man moved, that draw a game. */
  readonly quietMovesToDraw: number;
  /** Whether some endings are drawn after a number of moves of their own. */
  readonly limitsEndings: boolean;
  /** Whether squares go by a1 to h8, and not by number. */
  readonly isLettered: boolean;
  readonly captureSign: string;
}

const FLYING = {
  firstMover: 'white',
  menCaptureBackwards: true,
  kingsFly: true,
  quietMovesToDraw: 15,
  limitsEndings: true,
  isLettered: true,
} as const;

export const VARIANTS: Readonly<Record<VariantId, Variant>> = {
  english: {
    rules: 'checkers',
    gameType: '21',
    firstMover: 'black',
    menCaptureBackwards: false,
    kingsFly: false,
    mustTakeMost: false,
    crownsInCapture: false,
    quietMovesToDraw: 40,
    limitsEndings: false,
    isLettered: false,
    captureSign: 'x',
  },
  russian: {
    ...FLYING,
    rules: 'checkers-russian',
    gameType: '25',
    mustTakeMost: false,
    crownsInCapture: true,
    captureSign: ':',
  },
  brazilian: {
    ...FLYING,
    rules: 'checkers-brazilian',
    gameType: '26',
    mustTakeMost: true,
    crownsInCapture: false,
    captureSign: 'x',
  },
};

/** What `rules` says of an English game whose first three moves are drawn by lot. */
export const BALLOT_RULES = 'checkers-ballot';

export function variantWithRules(rules: string | null | undefined): VariantId | undefined {
  return rules === BALLOT_RULES ? 'english' : VARIANT_IDS.find((id) => VARIANTS[id].rules === rules);
}

const FILES = 'abcdefgh';

/** White starts on rows 1 to 3. */
export function squareName(square: Square, variant: VariantId): string | number {
  return VARIANTS[variant].isLettered ? `${FILES.charAt(columnOf(square))}${8 - rowOf(square)}` : square;
}

/** Of a name from a1 to h8. Undefined for a light square. */
export function squareNamed(name: string): Square | undefined {
  return squareAt(8 - Number(name[1]), FILES.indexOf(name.charAt(0)));
}

export function writtenPath(path: readonly Square[], isCapture: boolean, variant: VariantId): string {
  return path.map((square) => squareName(square, variant)).join(isCapture ? VARIANTS[variant].captureSign : '-');
}
