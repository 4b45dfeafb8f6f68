import blossom from 'edmonds-blossom-fixed';

// Who meets whom, by weighted matching. The server runs this in a worker thread.

export interface Candidate {
  readonly player: string;
  readonly rank: number;
  readonly points: number;
  /** Those whom they must not meet. */
  readonly barred: readonly string[];
  /** Their games as the owner less those as the other player, with a half for the side that they had last. */
  readonly lean: number;
  /** Whether they can be the odd one out: a Swiss gives each player one bye at most. */
  readonly maySitOut: boolean;
  readonly waitedMs: number;
}

export interface PairingTask {
  readonly format: 'arena' | 'swiss';
  /** Best first. */
  readonly candidates: readonly Candidate[];
}

export interface Pairing {
  readonly pairs: readonly (readonly [string, string])[];
  readonly unpaired: readonly string[];
}

type Edge = [from: number, to: number, cost: number];

/** Each outweighs those after it. The first is for a pair in which one would be three games out of balance. */
const SWISS_COSTS = { lopsided: 1e8, byePoint: 2e6, halfPoint: 5e3, sameSide: 300 };
/** In an arena, how many places down the list of free players an opponent is looked for. */
const ARENA_REACH = 10;
/** A second of waiting is worth as much as a place in the standings. */
const WAIT_UNIT_MS = 1_000;

function edgesAmong(
  candidates: readonly Candidate[],
  reach: number,
  costOf: (a: Candidate, b: Candidate, gap: number) => number,
): Edge[] {
  const barred = candidates.map((candidate) => new Set(candidate.barred));
  return candidates.flatMap((a, from) =>
    candidates
      .slice(from + 1, from + 1 + reach)
      .flatMap((b, between): Edge[] =>
        barred[from]?.has(b.player) || barred[from + 1 + between]?.has(a.player)
          ? []
          : [[from, from + 1 + between, costOf(a, b, between + 1)]],
      ),
  );
}

function arenaEdges(candidates: readonly Candidate[]): Edge[] {
  return edgesAmong(candidates, ARENA_REACH, (a, b) => b.rank - a.rank - (a.waitedMs + b.waitedMs) / WAIT_UNIT_MS);
}

function sideCost(a: Candidate, b: Candidate): number {
  const shared = a.lean * b.lean > 0 ? Math.min(Math.abs(a.lean), Math.abs(b.lean)) : 0;
  return shared >= 2 ? SWISS_COSTS.lopsided : 2 * shared * SWISS_COSTS.sameSide;
}

/** Among equal scores, the upper half meets the lower half. With an odd number, one more vertex stands for the bye. */
function swissEdges(candidates: readonly Candidate[]): Edge[] {
  const sizes = new Map<number, number>();
  for (const { points } of candidates) sizes.set(points, (sizes.get(points) ?? 0) + 1);
  const edges = edgesAmong(candidates, Infinity, (a, b, gap) => {
    const idealGap = a.points === b.points ? Math.floor((sizes.get(a.points) ?? 0) / 2) : 0;
    return (2 * (a.points - b.points)) ** 2 * SWISS_COSTS.halfPoint + sideCost(a, b) + Math.abs(gap - idealGap);
  });
  const { length } = candidates;
  if (length % 2 === 0) return edges;
  const byes = candidates.flatMap(({ points, maySitOut }, place): Edge[] =>
    maySitOut ? [[place, length, points * SWISS_COSTS.byePoint + (length - place) * SWISS_COSTS.sameSide]] : [],
  );
  return [...edges, ...byes];
}

/** As many pairs as there can be, and of those the cheapest. Null for a Swiss in which someone would be left over. */
export function pair({ format, candidates }: PairingTask): Pairing | null {
  const edges = format === 'swiss' ? swissEdges(candidates) : arenaEdges(candidates);
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const mates = blossom(
    edges.map(([from, to, cost]) => [from, to, 2 * Math.round(dearest - cost + 1)]),
    true,
  );
  const mateOf = (place: number): number => mates[place] ?? -1;
  if (format === 'swiss' && candidates.some((_, place) => mateOf(place) < 0)) return null;
  return {
    pairs: candidates.flatMap(({ player }, place) => {
      const other = mateOf(place) > place && candidates[mateOf(place)];
      return other ? [[player, other.player] as const] : [];
    }),
    unpaired: candidates.filter((_, place) => !candidates[mateOf(place)]).map(({ player }) => player),
  };
}
