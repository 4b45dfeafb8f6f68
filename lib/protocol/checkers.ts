import { z } from 'zod';
import {
  causeSchema,
  type CheckersMove,
  checkersMoveSchema,
  checkersRulesSchema,
  colourSchema,
} from '../checkers/events';
import { fenOf } from '../checkers/fen';
import type { Checkers } from '../checkers/game';
import { positionAt } from '../checkers/line';
import { legalMoves, MAX_PATH_LENGTH, notationOf } from '../checkers/moves';
import { squaresIn } from '../checkers/pdn/notation';
import { lineOn } from '../checkers/state';
import type { RoomView } from '../room/view';
import { bySeat } from '../seat';
import { greetingSchema, roomStatusOf, roomStatusSchema } from './status';
import { commandIdSchema } from './text';

export type CheckersView = RoomView<Checkers>;

const A_MOVE = 'must be a move such as "11-15" or "9x18x27", or a list of squares';
const WRITTEN_MOVE = new RegExp(`^\\s*\\d{1,2}(\\s*[-xX]\\s*\\d{1,2}){1,${MAX_PATH_LENGTH - 1}}\\s*$`);

export const moveEventSchema = z.object({
  id: commandIdSchema,
  round: z.int(),
  move: z.union([z.string().regex(WRITTEN_MOVE, A_MOVE), checkersMoveSchema.shape.path], A_MOVE),
});
export type MoveEvent = z.infer<typeof moveEventSchema>;

export const moveRequestSchema = moveEventSchema.partial({ id: true, round: true });

export function checkersMoveOf({ round, move }: z.infer<typeof moveRequestSchema>): CheckersMove {
  return { round, path: typeof move === 'string' ? squaresIn(move) : move };
}

const sideSchema = greetingSchema.extend({ colour: colourSchema }).nullable();

export const checkersStatusSchema = roomStatusSchema.extend({
  kind: z.literal('checkers'),
  ruleset: checkersRulesSchema,
  owner: sideSchema,
  player: sideSchema,
  /** The position now. */
  fen: z.string(),
  /** Those that stand. */
  moves: z.array(z.string()),
  /** Those that the side to move may make. */
  legal: z.array(z.string()),
  cause: causeSchema.nullable(),
});

export function checkersStatusOf(view: CheckersView, now: number): z.infer<typeof checkersStatusSchema> {
  const { table, seats, ruleset, stage } = view;
  const line = lineOn(table);
  const position = positionAt(line);
  return {
    ...roomStatusOf(view, now),
    kind: 'checkers',
    ruleset,
    ...bySeat(
      (seat) => seats[seat] && { name: seats[seat].name, message: seats[seat].message, colour: table.colours[seat] },
    ),
    fen: fenOf(position),
    moves: line.moves.map((move, ply) => notationOf(positionAt(line, ply), move)),
    legal: stage === 'playing' ? legalMoves(position).map((move) => notationOf(position, move)) : [],
    cause: table.cause,
  };
}
