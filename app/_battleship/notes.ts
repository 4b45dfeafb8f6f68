import * as z from 'zod/mini';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { kept } from '../_browser/kept';

const placements = z.array(z.object({ x: z.number(), y: z.number(), size: z.number(), vertical: z.boolean() }));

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

export function notesKey({ game, you }: BattleshipView): string {
  return `${game}:${you}`;
}
