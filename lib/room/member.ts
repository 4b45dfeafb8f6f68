import { z } from 'zod';
import { isSeat, SEATS, type Viewer } from '../seat';

/** Anyone who holds a token of the game. Guests are numbered in the order in which they came. */
export const memberSchema = z.union([z.enum(SEATS), z.templateLiteral(['guest:', z.int()])]);
export type Member = z.infer<typeof memberSchema>;

/** Who a command is from. `roomServices` is the server itself. */
export const actorSchema = z.union([memberSchema, z.literal('house')]);
export type Actor = z.infer<typeof actorSchema>;

export function viewerOf(member: Member): Viewer {
  return isSeat(member) ? member : 'guest';
}
