import * as v from 'valibot';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { persisted } from '../_browser/persisted';

const corner = { x: v.number(), y: v.number() };
const placements = v.array(
  v.union([
    v.object({ ...corner, size: v.number(), vertical: v.boolean() }),
    v.object({ ...corner, hull: v.picklist(HULL_IDS), turns: v.number(), mirrored: v.boolean() }),
  ]),
);

const draftSchema = v.object({
  /** As Shuffle gave them. */
  dealt: placements,
  ships: placements,
});
export type FleetDraft = v.InferOutput<typeof draftSchema>;

/** What a player has in hand that the server need not know, by `notesKey`. It outlasts a reload. */
export const tabStorage = persisted(
  'battleship',
  'tab',
  v.looseObject({
    drafts: v.fallback(v.record(v.string(), draftSchema), {}),
    /** The indexes of the cells pencilled as water. */
    pencilled: v.fallback(v.record(v.string(), v.array(v.number())), {}),
  }),
);

export function seatKey({ game, you }: Pick<BattleshipView, 'game' | 'you'>): string {
  return `${game}:${you}`;
}
