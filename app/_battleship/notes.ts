import * as z from 'zod/mini';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { kept } from '../_browser/kept';

const corner = { x: z.number(), y: z.number() };
const placements = z.array(
  z.union([
    z.object({ ...corner, size: z.number(), vertical: z.boolean() }),
    z.object({ ...corner, hull: z.enum(HULL_IDS), turns: z.number(), mirrored: z.boolean() }),
  ]),
);

const draftSchema = z.object({
  /** As Shuffle gave them. */
  dealt: placements,
  ships: placements,
});
export type Draft = z.infer<typeof draftSchema>;

/** What a player has in hand that the server need not know, by `notesKey`. It outlasts a reload. */
export const notes = kept(
  'battleship',
  'tab',
  z.looseObject({
    drafts: z.catch(z.record(z.string(), draftSchema), {}),
    /** The indexes of the cells pencilled as water. */
    pencilled: z.catch(z.record(z.string(), z.array(z.number())), {}),
  }),
);

export function notesKey({ game, you }: Pick<BattleshipView, 'game' | 'you'>): string {
  return `${game}:${you}`;
}
