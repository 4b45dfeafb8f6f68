import { z } from 'zod';
import { commandIdSchema } from '../protocol/input';
import { CUSTOM_RULES } from '../protocol/limits';
import type { PlayRequest } from '../protocol/room';
import { histogramSchema } from '../protocol/statistics';
import { roomStatusOf, roomStatusSchema, sideSchema } from '../protocol/status';
import { accept, refuse, type Result } from '../refusal';
import type { GameRules } from '../room/events';
import type { RoomView } from '../room/view';
import { bySeat } from '../seat';
import { causeSchema, storedRulesSchema } from './events';
import { fenOf, readFen } from './fen';
import { type Checkers, checkersMoveSchema } from './game';
import { positionAt } from './line';
import { legalMoves, MAX_PATH_LENGTH, notationOf } from './moves';
import { squaresIn } from './pdn/notation';
import { COLOURS, isStart, otherColour, startOf } from './position';
import { type CheckersMove, lineOn } from './state';
import { BALLOT_RULES, VARIANTS, variantWithRules } from './variants';

export type CheckersView = RoomView<Checkers>;

const A_MOVE = 'must be a move such as "11-15", "9x18x27" or "c3-d4", or a list of squares';
const writtenWith = (square: string): string => `${square}(\\s*[-xX:]\\s*${square}){1,${MAX_PATH_LENGTH - 1}}`;
const WRITTEN_MOVE = new RegExp(`^\\s*(${writtenWith('\\d{1,2}')}|${writtenWith('[a-h][1-8]')})\\s*$`);

const startFields = {
  /** The owner's. */
  side: z.enum(COLOURS).optional(),
  /** Where play starts. */
  fen: z.string().optional(),
};

/** An `opening` is let by, so that a game's rules can be sent back as they are, but each game draws its own. */
const rulesetSchema = z.strictObject({ ...storedRulesSchema.shape, ...startFields });

/** `side` and `fen` are a short way to give the ruleset. That is strict, so that a misspelling starts no wrong game. */
export const checkersCreateSchema = z.object({
  rules: z.string().optional(),
  ruleset: rulesetSchema.optional(),
  ...startFields,
});

export const CHECKERS_PRESETS = [...Object.values(VARIANTS).map(({ rules }) => rules), BALLOT_RULES];

export type CheckersRequest = z.infer<typeof checkersCreateSchema>;

/** The rules that a new game stores. */
export function checkersRulesFor({ rules, ruleset, ...short }: CheckersRequest): Result<GameRules> {
  const named = variantWithRules(rules);
  if (rules !== undefined && !named) return refuse('unknown_preset', { presets: CHECKERS_PRESETS.join(', ') });
  if (ruleset && (short.side ?? short.fen))
    return refuse('malformed', { cause: 'side and fen go either in ruleset or in its place' });
  const asked: NonNullable<typeof ruleset> = ruleset ?? short;
  const {
    variant = named ?? 'english',
    side = VARIANTS[variant].firstMover,
    fen,
    ballot = rules === BALLOT_RULES,
  } = asked;
  if (named && named !== variant) return refuse('malformed', { cause: `"${rules}" is not the variant "${variant}"` });
  if (ballot && (variant !== 'english' || fen !== undefined))
    return refuse('malformed', { cause: 'a ballot is for English checkers from the usual position' });
  if (ballot) return accept({ rules: BALLOT_RULES, ruleset: { side, ballot } });
  const read = fen === undefined ? accept(startOf(variant)) : readFen(fen, variant);
  if (!read.ok) return read;
  const start = read.value;
  if (legalMoves(start).length === 0 || start[otherColour(start.turn)] === 0) return refuse('fen_finished');
  const usual = { side, ...(variant !== 'english' && { variant }) };
  return accept(
    isStart(start)
      ? { rules: VARIANTS[variant].rules, ruleset: usual }
      : { rules: CUSTOM_RULES, ruleset: { ...usual, fen: fenOf(start) } },
  );
}

/** What `play` and `move` take as their `move`. */
export const writtenMoveSchema = z.union(
  [z.string().regex(WRITTEN_MOVE, A_MOVE), checkersMoveSchema.shape.path],
  A_MOVE,
);
export type WrittenMove = z.infer<typeof writtenMoveSchema>;

export function checkersMoveOf({ move, round }: PlayRequest<WrittenMove>): CheckersMove {
  return { round, path: typeof move === 'string' ? squaresIn(move.trim(), true) : move };
}

export const moveEventSchema = z.object({ id: commandIdSchema, round: z.int(), move: writtenMoveSchema });
export const moveRequestSchema = moveEventSchema.partial({ id: true, round: true });

const colourSideSchema = sideSchema.extend({ colour: z.enum(COLOURS) }).nullable();

export const checkersStatusSchema = roomStatusSchema.extend({
  kind: z.literal('checkers'),
  ruleset: storedRulesSchema,
  owner: colourSideSchema,
  player: colourSideSchema,
  /** The position now. */
  fen: z.string(),
  /** Those that stand. */
  moves: z.array(z.string()),
  /** Those that the side to move may make. */
  legal: z.array(z.string()),
  cause: causeSchema.nullable(),
});

export type CheckersStatus = z.infer<typeof checkersStatusSchema>;

export function checkersStatusOf(view: CheckersView, now: number): CheckersStatus {
  const { table, seats, ruleset, stage } = view;
  const line = lineOn(table);
  const position = positionAt(line);
  return {
    ...roomStatusOf(view, now),
    kind: 'checkers',
    ruleset,
    ...bySeat((seat) => {
      const occupant = seats[seat];
      if (!occupant) return null;
      const { name, message, playerId } = occupant;
      return { name, message, playerId, colour: table.colours[seat] };
    }),
    fen: fenOf(position),
    moves: line.moves.map((move, ply) => notationOf(positionAt(line, ply), move)),
    legal: stage === 'playing' ? legalMoves(position).map((move) => notationOf(position, move)) : [],
    cause: table.cause,
  };
}

export const checkersHabitsSchema = z.object({
  /** `[move, games]`, the favourite first. */
  openings: z.array(z.tuple([z.string(), z.int()])),
  /** `[moves, games]`. */
  lengths: histogramSchema,
});
export type CheckersHabits = z.infer<typeof checkersHabitsSchema>;
