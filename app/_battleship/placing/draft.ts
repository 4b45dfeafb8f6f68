import { useEffect } from 'react';
import { kindIn, type Manifest } from '@/lib/battleship/fleet';
import { refitted } from '@/lib/battleship/fleet-editing';
import type { BattleshipView, ShuffleReply } from '@/lib/battleship/protocol';
import { kindOf, type Pose, poseOf, shipAt } from '@/lib/battleship/ship';
import type { Seat } from '@/lib/seat';
import { type Action, api, type ApiError, useAction, useApi } from '../../_browser/api';
import { isOnDevice, ON_DEVICE } from '../../_browser/device';
import { type FleetDraft, inHandFor, seatKey, withSeatValue } from '../storage';
import { useGameLeftFor } from '../../_browser/seeks';

export interface Drafting {
  /** Null until the first shuffle has come. */
  readonly draft: FleetDraft | null;
  /** The fleet that the server holds. */
  readonly placed: Pose[] | null;
  readonly dealingProblem: ApiError | undefined;
  readonly arrange: (ships: Pose[]) => void;
  /** Goes on from a fleet that was placed, perhaps in another tab, in place of this tab's own draft. */
  readonly resumeFrom: (ships: Pose[]) => void;
  readonly shuffle: Action<[]>;
  /** Changes which ships there are. It moves those that stay only if it has to. */
  readonly refit: Action<[Manifest]>;
}

function keep(game: string, key: string, draft: FleetDraft): void {
  inHandFor(game).update(({ drafts }) => ({ drafts: withSeatValue(drafts, key, draft) }));
}

/** The fleet that the player is working on: what this tab left, or else what was placed, or else a shuffled one. */
export function useDraft(view: BattleshipView, seat: Seat): Drafting {
  const { game, ruleset, previous } = view;
  const key = seatKey(view);
  const { drafts } = inHandFor(game).use();
  const placed = view.table.fleets[seat]?.map((ship) => poseOf(ship, kindIn(ruleset, ship))) ?? null;
  const left = useGameLeftFor(view);
  const brought = left === undefined ? undefined : drafts[seatKey({ game: left, you: 'owner' })];
  const draft = drafts[key] ?? (placed ? { dealt: placed, ships: placed } : (brought ?? null));
  const lastGames = previous ? drafts[seatKey({ game: previous, you: seat })]?.ships : undefined;
  const shufflePath = `${isOnDevice(game) ? ON_DEVICE : ''}/rules/shuffle`;
  const asked = (manifest: Manifest | undefined): object => ({ ...ruleset, manifest });

  // The key is in the address so that no two seats are ever dealt one cached reply.
  const first = useApi<ShuffleReply>(
    draft ? null : [`${shufflePath}#${key}`, asked(lastGames?.length ? lastGames.map(kindOf) : undefined)],
  );
  useEffect(() => {
    // A fleet that was fitted by hand can be too tight to shuffle.
    const ships = first.data?.ships ?? (first.error?.code === 'no_room' ? lastGames : undefined);
    if (ships) keep(game, key, { dealt: ships, ships });
  }, [game, key, first.data, first.error, lastGames]);

  async function deal(manifest: Manifest | undefined): Promise<void> {
    const { ships } = await api<ShuffleReply>(shufflePath, asked(manifest));
    keep(game, key, { dealt: ships, ships });
  }

  const shuffle = useAction(() => deal(draft?.ships.map(kindOf)));
  const refit = useAction(async (manifest: Manifest) => {
    const { dealt, ships: before } = draft ?? { dealt: [], ships: [] };
    const ships = refitted(ruleset, before, manifest, Math.random);
    if (ships) keep(game, key, { dealt: [...dealt, ...ships.filter((ship) => !before.includes(ship))], ships });
    else await deal(manifest);
  });
  const arrange = (ships: Pose[]): void => keep(game, key, { dealt: draft?.dealt ?? ships, ships });
  function resumeFrom(ships: Pose[]): void {
    const cellsOf = (poses: readonly Pose[] = []): string => JSON.stringify(poses.map(shipAt));
    if (cellsOf(ships) !== cellsOf(draft?.ships)) keep(game, key, { dealt: ships, ships });
  }
  return { draft, placed, dealingProblem: first.error, arrange, resumeFrom, shuffle, refit };
}
