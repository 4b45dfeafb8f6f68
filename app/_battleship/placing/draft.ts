import { useEffect } from 'react';
import { placementOf, type Placement } from '@/lib/battleship/ship';
import type { BattleshipView, ShuffleReply } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { useAction, type Action } from '../../_browser/action';
import { api, useApi, type Problem } from '../../_browser/api';
import { notes, notesKey, type Draft } from '../notes';

export interface Drafting {
  /** Null until the first shuffle has come. */
  readonly draft: Draft | null;
  /** The fleet that the server holds. */
  readonly placed: Placement[] | null;
  readonly dealingProblem: Problem | undefined;
  readonly arrange: (ships: Placement[]) => void;
  readonly shuffle: Action<[]>;
}

function keep(key: string, draft: Draft): void {
  notes.update(({ drafts }) => ({ drafts: { ...drafts, [key]: draft } }));
}

/** The fleet that the player is working on: what this tab left, or else what was placed, or else a shuffled one. */
export function useDraft(view: BattleshipView, seat: Seat): Drafting {
  const key = notesKey(view);
  const placed = view.table.fleets[seat]?.map(placementOf) ?? null;
  const draft = notes.use().drafts[key] ?? (placed && { dealt: placed, ships: placed });

  // The key is in the address so that no two seats are ever dealt one cached reply.
  const first = useApi<ShuffleReply>(draft ? null : [`/rules/shuffle#${key}`, view.ruleset]);
  useEffect(() => {
    if (first.data) keep(key, { dealt: first.data.ships, ships: first.data.ships });
  }, [key, first.data]);

  const shuffle = useAction(async () => {
    const { ships } = await api<ShuffleReply>('/rules/shuffle', view.ruleset);
    keep(key, { dealt: ships, ships });
  });

  const arrange = (ships: Placement[]): void => keep(key, { dealt: draft?.dealt ?? ships, ships });
  return { draft, placed, dealingProblem: first.error, arrange, shuffle };
}
